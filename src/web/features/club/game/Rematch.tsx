// Asking for a rematch, and what came of it.
import { opposite } from 'adoube/rules';
import { Repeat, X } from 'lucide-react';
import { useState } from 'react';
import say from '#words/club-game';
import type { Summons } from '../../../../club/calls/summons.ts';
import { noteIn } from '../../../../club/match/match.ts';
import type {
  RemoteState,
  RemoteTable,
} from '../../../../club/remote/table.ts';
import { Trouble } from '../../../club/Request.tsx';
import { summons } from '../../../club/summons.ts';
import { useSignal } from '../../../host/signal.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { gamePath } from '../../../routes.ts';
import styles from '../Club.module.css';
import { useRematchAnswer } from '../summons/answers.ts';

export interface Props {
  table: RemoteTable;
  state: RemoteState;
}

/** The other player's request is answered in its summons, or by asking too. */
export function Rematch({ table, state }: Props) {
  const { match, denial } = state;
  const { drop, trouble } = useRematchAnswer();
  const latest = useSignal(summons);
  /** What was known when they asked. A second tap waits for newer. */
  const [askedWith, setAskedWith] = useState<Summons | null>();
  if (denial && askedWith !== undefined) setAskedWith(undefined);
  const request = latest?.rematches.findLast(
    ({ gameId }) => gameId === match.id,
  )?.state;
  const begun = noteIn(match, 'rematch');
  if (begun)
    return (
      <LinkButton href={gamePath(begun.game)} icon={Repeat}>
        {say('to-rematch')}
      </LinkButton>
    );
  const { name } = match.players[opposite(table.color)];
  const isAwaited = request === 'awaited';
  const fault = trouble || denial;
  const isTold = request && request !== 'offered' && !fault;
  function ask(): void {
    setAskedWith(latest ?? null);
    table.order({ type: 'rematch' });
  }
  return (
    <>
      <Button
        icon={isAwaited ? X : Repeat}
        disabled={askedWith === (latest ?? null)}
        onClick={isAwaited ? () => drop(match.id) : ask}
      >
        {say('rematch', { request, name })}
      </Button>
      <div
        className={styles.rematch}
        data-empty={!(isTold || fault) || undefined}
      >
        <p role="status">{isTold && say('request', { request, name })}</p>
        <Trouble>{fault}</Trouble>
      </div>
    </>
  );
}
