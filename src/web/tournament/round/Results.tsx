import { Grid2x2, TabletSmartphone } from 'lucide-react';
import say from '#words/tournament';
import {
  draftOf,
  isSwiss,
  nameOf,
  type Outcome,
  type Pairing,
} from '../../../club/tournament/tournament.ts';
import { sentences } from '../../../words/sentences.ts';
import { ConfirmButton } from '../../club/Confirm.tsx';
import { Marked } from '../../kit/Marked.tsx';
import { Note } from '../../kit/Note.tsx';
import { BoardList, BoardRow, ByeRow } from '../BoardRow.tsx';
import type { RoundProps } from '../host.ts';
import { useFinder } from '../use-finder.tsx';
import { Absentees, Latecomers } from './Absentees.tsx';

function Board(props: RoundProps & { pairing: Pairing; board: number }) {
  const { host, number, pairing, board } = props;
  const { white, black, result, isOnScreens } = pairing;
  const at = { round: number, white, black };
  const named = (id: string) => ({ name: nameOf(host.tournament, id) });
  const onResult = (result: Outcome | null) =>
    host.change({ type: 'result', ...at, result });
  const move = () =>
    host.change({ type: 'place', ...at, isOnScreens: !isOnScreens });
  return (
    <BoardRow
      {...{ ...pairing, board, onResult }}
      white={named(white)}
      black={named(black)}
      onForfeit={onResult}
      onReplay={(gameId) => host.change({ type: 'replay', ...at, gameId })}
      more={(close) =>
        host.club &&
        !result && (
          <ConfirmButton
            {...say(isOnScreens ? 'move-to-wood' : 'move-to-screens')}
            icon={isOnScreens ? Grid2x2 : TabletSmartphone}
            work={() => move().then(close)}
          />
        )
      }
    />
  );
}

function guidance({ host: { tournament }, round, number }: RoundProps) {
  const { length } = tournament.rounds;
  const isOnBoth = round.boards.some((it) => !it.isOnScreens);
  if (number === length)
    return round.boards.some((it) => it.isOnScreens)
      ? say('come-by-themselves', { isOnBoth })
      : say('press-results');
  const isDrafted = isSwiss(tournament) && !!draftOf(tournament);
  return sentences(
    say('correcting'),
    number < length - Number(isDrafted) && say('pairings-stand'),
    isDrafted && say('paired-afresh', { number: length }),
  );
}

export function Results(props: RoundProps) {
  const { tournament } = props.host;
  const { boards, bye } = props.round;
  const finder = useFinder(2 * boards.length);
  const isFound = (id: string) => finder.isFound(nameOf(tournament, id));
  return (
    <>
      <Note>{guidance(props)}</Note>
      {finder.field}
      <BoardList>
        {boards.map(
          (it, i) =>
            [it.white, it.black].some(isFound) && (
              <Board
                key={`${it.white} ${it.black}`}
                {...props}
                pairing={it}
                board={i + 1}
              />
            ),
        )}
        {bye && (
          <ByeRow>
            <Marked
              parts={say(isSwiss(tournament) ? 'has-bye' : 'is-free', {
                name: nameOf(tournament, bye),
              })}
            />
          </ByeRow>
        )}
      </BoardList>
      <Absentees {...props} />
      <Latecomers {...props} />
    </>
  );
}
