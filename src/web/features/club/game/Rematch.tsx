// Asking for a rematch, and what came of it.
import { opposite } from 'adoube/rules';
import { Repeat, X } from 'lucide-react';
import say from '#words/club-game';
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
  const { match, committed, denial } = state;
  const { drop, trouble } = useRematchAnswer();
  const request = useSignal(summons)?.rematches.findLast(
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
  const isOwn = request && request !== 'offered';
  return (
    <>
      <Button
        icon={isAwaited ? X : Repeat}
        disabled={match.notes.length > committed.notes.length}
        onClick={() =>
          isAwaited ? drop(match.id) : table.order({ type: 'rematch' })
        }
      >
        {say('rematch', { request, name })}
      </Button>
      <div className={styles.rematch}>
        <p role="status">{isOwn && say('request', { request, name })}</p>
        <Trouble>{trouble || denial}</Trouble>
      </div>
    </>
  );
}
