import say from '#words/class';
import wall from '#words/wall';
import type { Classroom, Round } from '../../../../club/views.ts';
import { Desk } from '../../../kit/Desk.tsx';
import { boardsChart } from '../../../tournament/wall/pairings.ts';
import { Sheets } from '../../../tournament/wall/Sheets.tsx';
import { sectionPath } from './section.ts';

/** A round of the ladder, to pin up and to write the results on. */
export function PairingSheet(props: { classroom: Classroom; round: Round }) {
  const { classroom, round } = props;
  const lines = round.boards.map(({ board, white, black, result }) => ({
    board,
    white: white.name,
    black: black?.name,
    result: black && result,
  }));
  return (
    <Desk
      title={say('pairings')}
      about={wall('pin-up')}
      back={{
        href: sectionPath(classroom.id, 'round'),
        label: say('to-class'),
      }}
    >
      <Sheets name={classroom.name} chart={boardsChart(round.number, lines)} />
    </Desk>
  );
}
