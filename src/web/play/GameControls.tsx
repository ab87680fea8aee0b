import { claimableDraws, opposite } from 'adoube/rules';
import { viewpointOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import { Button, ButtonRow } from '../ui/Button.tsx';
import type { Play } from './use-play.ts';

interface Props {
  state: TableState;
  play: Play;
}

/** None is disabled: pressed at the wrong time, each says why it cannot be. */
export function GameControls({ state: { game, record }, play }: Props) {
  const { color, submit } = play;
  const { turn } = game.position;
  const lastMover = viewpointOf(record) ?? opposite(turn);
  const mayClaim = color === turn && claimableDraws(game).length > 0;

  function seekDraw(): void {
    if (mayClaim) submit({ type: 'claim', color });
    else if (viewpointOf(record)) submit({ type: 'offer', color });
    else play.ask('offering');
  }

  return (
    <ButtonRow>
      {game.terms.takebacks && (
        <Button onClick={() => submit({ type: 'takeback', color: lastMover })}>
          Take back
        </Button>
      )}
      <Button look={mayClaim ? 'primary' : undefined} onClick={seekDraw}>
        {mayClaim ? 'Claim draw' : 'Offer draw'}
      </Button>
      <Button onClick={() => play.ask('resigning')}>Resign</Button>
    </ButtonRow>
  );
}
