// The buttons for each thing that a game's card can ask.

import { opposite } from 'adoube/rules';
import common from '#words/common';
import say from '#words/game';
import { viewpointOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import { mayUndoEnding } from '../../play/takeback.ts';
import { Button, LinkButton } from '../kit/Button.tsx';
import { useKey } from '../kit/use-key.ts';
import {
  analysisOf,
  NEW_GAME_PATH,
  NEXT_LESSON_PATH,
  reviewOf,
} from '../routes.ts';
import {
  ClaimButtons,
  PressButtons,
  ProofButton,
  ProofButtons,
  ResumeButton,
  TakebackButton,
} from './ArbiterButtons.tsx';
import { MoreButton, PointButtons, RethinkButtons } from './CoachButtons.tsx';
import { rematchOf, useNewGame } from './new-game.ts';
import type { ToldRemark } from './remark.ts';
import { weanedSetup } from './standing.ts';
import type { Play } from './use-play.ts';

export interface Props {
  remark: ToldRemark;
  state: TableState;
  play: Play;
  onRetry(): void;
}

function KeepPlaying({ play }: Props) {
  useKey(({ key }) => key === 'Escape' && play.keepPlaying());
  return (
    <Button look="primary" onClick={play.keepPlaying}>
      {say('keep-playing')}
    </Button>
  );
}

const BOTH = ['white', 'black'] as const;

function ResignButtons(props: Props) {
  const you = viewpointOf(props.state.record);
  return (
    <>
      <KeepPlaying {...props} />
      {(you ? [you] : BOTH).map((color) => (
        <Button
          key={color}
          look="danger"
          onClick={() => props.play.submit({ type: 'resign', color })}
        >
          {you ? say('resign-yes') : say('side-resigns', { color })}
        </Button>
      ))}
    </>
  );
}

function OfferButtons(props: Props) {
  return (
    <>
      <KeepPlaying {...props} />
      {BOTH.map((color) => (
        <Button
          key={color}
          onClick={() => props.play.submit({ type: 'offer', color })}
        >
          {say('side-offers', { color })}
        </Button>
      ))}
    </>
  );
}

function AnswerButtons({ state, play }: Props) {
  const color = opposite(state.game.offer ?? play.color);
  return (
    <>
      <Button onClick={() => play.submit({ type: 'accept', color })}>
        {say('accept-draw')}
      </Button>
      <Button onClick={() => play.submit({ type: 'decline', color })}>
        {say('decline-draw')}
      </Button>
    </>
  );
}

function RematchButtons({ state, play }: Props) {
  const { record, game } = state;
  const start = useNewGame();
  return (
    <>
      {game.plies.length > 0 && (
        <LinkButton href={reviewOf(record.id)} look="primary">
          {common('review-game')}
        </LinkButton>
      )}
      {mayUndoEnding(record, game) && <TakebackButton {...{ state, play }} />}
      <Button onClick={() => weanedSetup(rematchOf(record, game)).then(start)}>
        {say('rematch')}
      </Button>
      {record.isGuided ? (
        <LinkButton href={NEXT_LESSON_PATH}>{say('to-lessons')}</LinkButton>
      ) : (
        <LinkButton href={NEW_GAME_PATH}>{common('new-game')}</LinkButton>
      )}
      <LinkButton href={analysisOf(record.id)}>{say('analyse')}</LinkButton>
      <ProofButton {...{ game, play }} />
    </>
  );
}

function RetryButton({ onRetry }: Props) {
  return (
    <Button look="primary" onClick={onRetry}>
      {common('try-again')}
    </Button>
  );
}

/** On a phone these are in view with the board, and the move list is not. */
function ReturnButtons({ state, play }: Props) {
  const { ply, lookAt } = play;
  return (
    <>
      <Button disabled={ply === 0} onClick={() => lookAt(ply - 1)}>
        {say('earlier')}
      </Button>
      <Button onClick={() => lookAt(ply + 1)}>{say('later')}</Button>
      <Button look="primary" onClick={() => lookAt(Infinity)}>
        {state.game.ending ? say('to-result') : say('to-game')}
      </Button>
    </>
  );
}

const BUTTONS = {
  point: PointButtons,
  rethink: RethinkButtons,
  more: MoreButton,
  resign: ResignButtons,
  answer: AnswerButtons,
  rematch: RematchButtons,
  retry: RetryButton,
  return: ReturnButtons,
  offer: OfferButtons,
  claim: (props: Props) => (
    <>
      <KeepPlaying {...props} />
      <ClaimButtons {...props} />
    </>
  ),
  declare: KeepPlaying,
  press: PressButtons,
  resume: ResumeButton,
  proof: ProofButtons,
};

export function CardButtons(props: Props) {
  const { asks, buttons } = props.remark;
  const Buttons = asks && asks !== 'takeback' && BUTTONS[asks];
  return buttons ?? (Buttons && <Buttons {...props} />);
}
