import { Eye, History, Printer, Swords } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import say from '#words/class';
import { awaitsResult } from '../../../../club/class/round.ts';
import type { Round } from '../../../../club/views.ts';
import { tellDate } from '../../../../words/dates.ts';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { focusPage } from '../../../kit/focus-page.ts';
import { Fold, Panel } from '../../../kit/Panel.tsx';
import { NewRound } from './NewRound.tsx';
import { NoPupils } from './NoPupils.tsx';
import { Pairings } from './Pairings.tsx';
import { type SectionProps, sectionPath } from './section.ts';

function titleOf({ number, at, boards }: Round): string {
  const day = tellDate(at, 'day');
  return say('round-on', {
    number,
    day,
    awaited: boards.filter(awaitsResult).length,
  });
}

/** Its boards are drawn only while it is open. */
function EarlierRound(props: ComponentProps<typeof Pairings>) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Fold title={titleOf(props.round)} icon={History} onToggle={setOpen}>
      {isOpen && <Pairings {...props} />}
    </Fold>
  );
}

export function Rounds({ classroom, refresh, showEarlier }: SectionProps) {
  const { id, pupils, rounds, roundCount } = classroom;
  const [latest, ...earlier] = rounds.toReversed();
  const [isPairing, setPairing] = useState(false);
  const onBack = () => turnTo(false);

  function turnTo(pairing: boolean): void {
    setPairing(pairing);
    focusPage();
    scrollTo(0, 0);
  }

  if (pupils.length < 2 && (!latest || isPairing))
    return <NoPupils classId={id}>{say('too-few')}</NoPupils>;
  if (!latest || isPairing)
    return <NewRound {...{ classroom, refresh, onBack }} />;
  return (
    <>
      <ButtonRow>
        {latest.boards.some(({ isLive }) => isLive) && (
          <LinkButton
            href={sectionPath(id, 'boards')}
            look="primary"
            icon={Eye}
          >
            {say('watch-all')}
          </LinkButton>
        )}
        <Button
          look={latest.boards.some(awaitsResult) ? undefined : 'primary'}
          icon={Swords}
          onClick={() => turnTo(true)}
        >
          {say('next-round')}
        </Button>
        <LinkButton href={sectionPath(id, 'pairings')} icon={Printer}>
          {say('pairings')}
        </LinkButton>
      </ButtonRow>
      <Panel key={latest.id} title={titleOf(latest)} icon={Swords}>
        <Pairings round={latest} refresh={refresh} />
      </Panel>
      {earlier.map((round) => (
        <EarlierRound key={round.id} {...{ round, refresh }} />
      ))}
      {rounds.length < roundCount && (
        <ButtonRow>
          <Button icon={History} onClick={showEarlier}>
            {say('earlier-rounds')}
          </Button>
        </ButtonRow>
      )}
    </>
  );
}
