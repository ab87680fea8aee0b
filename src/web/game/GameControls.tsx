import { claimableDraws, claimingMoves } from 'adoube/rules';
import { Flag, Hand, Handshake, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/game';
import { viewpointOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import { Button, ButtonRow } from '../kit/Button.tsx';
import { useIsYoung } from '../storage/use-settings.ts';
import { TakebackButton } from './ArbiterButtons.tsx';
import type { Play } from './use-play.ts';

interface Props {
  state: TableState;
  play: Play;
  /** In place of resigning. */
  wayOut?: ReactNode;
}

function DrawButtons({ state: { game, record }, play }: Props) {
  const { color, submit } = play;
  const offer = () =>
    viewpointOf(record)
      ? submit({ type: 'offer', color })
      : play.ask('offering');
  const offering = !useIsYoung() && (
    <Button icon={Handshake} onClick={offer}>
      {say('offer-draw')}
    </Button>
  );
  // In a tournament nobody points a claim out.
  if (game.terms.strictClaims || record.isUnaided) {
    return (
      <>
        {offering}
        <Button icon={Scale} onClick={() => play.ask('claiming')}>
          {say('claim-draw')}
        </Button>
      </>
    );
  }
  const isTurn = color === game.position.turn;
  if (isTurn && claimableDraws(game).length > 0) {
    return (
      <Button
        icon={Scale}
        look="primary"
        onClick={() => submit({ type: 'claim', color })}
      >
        {say('claim-draw')}
      </Button>
    );
  }
  return (
    <>
      {offering}
      {isTurn && claimingMoves(game).length > 0 && (
        <Button icon={Scale} onClick={play.declare}>
          {say('claim-with-move')}
        </Button>
      )}
    </>
  );
}

/** None is disabled: pressed at the wrong time, each says why it cannot be. */
export function GameControls({ state, play, wayOut }: Props) {
  const { terms } = state.game;
  const { color, submit } = play;

  return (
    <ButtonRow>
      {terms.takebacks && <TakebackButton {...{ state, play }} />}
      {terms.touchMove && (
        <Button icon={Hand} onClick={() => submit({ type: 'adjust', color })}>
          {say('adjust')}
        </Button>
      )}
      <DrawButtons state={state} play={play} />
      {wayOut || (
        <Button icon={Flag} onClick={() => play.ask('resigning')}>
          {say('resign')}
        </Button>
      )}
    </ButtonRow>
  );
}
