import { opposite } from 'adoube/rules';
import { GONE_MS } from '../../../club/limits.ts';
import { haveBothMoved } from '../../../club/match.ts';
import type { RemoteState, RemoteTable } from '../../../club/remote/table.ts';
import { timeOn } from '../../../play/time-on.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useTicks } from '../../ui/use-ticks.ts';

/** A reload is over before anything is said. */
const UNREMARKED_MS = 4000;

/** The other player has no page open on the game. */
export function Absence({
  table,
  state,
}: {
  table: RemoteTable;
  state: RemoteState;
}) {
  const { match, opponentLeftAt } = state;
  useTicks(opponentLeftAt !== undefined);
  const away = table.now() - (opponentLeftAt ?? Infinity);
  if (away < UNREMARKED_MS) return null;
  const { name } = match.players[opposite(table.color)];
  const left = GONE_MS - away;
  return (
    <Panel title={`${name} is not here`}>
      {!haveBothMoved(match) ? (
        <p role="status">You can wait for them, or call the game off.</p>
      ) : left > 0 ? (
        <p>
          <span role="status">
            They may have lost their connection. If they stay away, you can
            claim the win
          </span>{' '}
          in {timeOn(Math.ceil(left / 1000) * 1000)}.
        </p>
      ) : (
        <>
          <p role="status">You can go on waiting, or end the game now.</p>
          <Button
            look="primary"
            onClick={() => table.order({ type: 'claim-win' })}
          >
            Claim the win
          </Button>
        </>
      )}
    </Panel>
  );
}
