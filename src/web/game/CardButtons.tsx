// The buttons for each thing that a game's card can ask.

import { opposite } from 'adoube/rules';
import {
  ChevronLeft,
  ChevronRight,
  Flag,
  Handshake,
  Microscope,
  Play as PlayIcon,
  RotateCcw,
  Route,
  Search,
  Swords,
  X,
} from 'lucide-react';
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
import { useIsYoung } from '../storage/use-settings.ts';
import {
  ClaimButtons,
  PressButtons,
  ProofButton,
  ProofButtons,
  ResumeButton,
  TakebackButton,
} from './ArbiterButtons.tsx';
import { MoreButton, PointButtons, RethinkButtons } from './CoachButtons.tsx';
import styles from './GameScreen.module.css';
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
    <Button icon={PlayIcon} look="primary" onClick={play.keepPlaying}>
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
          icon={Flag}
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
          icon={Handshake}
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
      <Button
        icon={Handshake}
        onClick={() => play.submit({ type: 'accept', color })}
      >
        {say('accept-draw')}
      </Button>
      <Button icon={X} onClick={() => play.submit({ type: 'decline', color })}>
        {say('decline-draw')}
      </Button>
    </>
  );
}

/** A review is all words, so a young learner is led to another game. */
function RematchButtons({ state, play }: Props) {
  const { record, game } = state;
  const start = useNewGame();
  const isYoung = useIsYoung();
  const leadsToReview = game.plies.length > 0 && !isYoung;
  const review = game.plies.length > 0 && (
    <LinkButton
      icon={Search}
      href={reviewOf(record.id)}
      look={isYoung ? 'plain' : 'primary'}
    >
      {common('review-game')}
    </LinkButton>
  );
  return (
    <>
      {leadsToReview && review}
      <Button
        icon={RotateCcw}
        {...(!leadsToReview && { look: 'primary' })}
        onClick={() => weanedSetup(rematchOf(record, game)).then(start)}
      >
        {say('rematch')}
      </Button>
      <ProofButton {...{ game, play }} />
      <div className={styles.others}>
        {mayUndoEnding(record, game) && (
          <TakebackButton look="plain" {...{ state, play }} />
        )}
        {record.isGuided ? (
          <LinkButton icon={Route} look="plain" href={NEXT_LESSON_PATH}>
            {say('to-lessons')}
          </LinkButton>
        ) : (
          <LinkButton icon={Swords} look="plain" href={NEW_GAME_PATH}>
            {common('new-game')}
          </LinkButton>
        )}
        {isYoung ? (
          review
        ) : (
          <LinkButton
            icon={Microscope}
            look="plain"
            href={analysisOf(record.id)}
          >
            {say('analyse')}
          </LinkButton>
        )}
      </div>
    </>
  );
}

function RetryButton({ onRetry }: Props) {
  return (
    <Button icon={RotateCcw} look="primary" onClick={onRetry}>
      {common('try-again')}
    </Button>
  );
}

/** On a phone these are in view with the board, and the move list is not. */
function ReturnButtons({ state, play }: Props) {
  const { ply, lookAt } = play;
  return (
    <>
      <Button
        icon={ChevronLeft}
        disabled={ply === 0}
        onClick={() => lookAt(ply - 1)}
      >
        {say('earlier')}
      </Button>
      <Button icon={ChevronRight} onClick={() => lookAt(ply + 1)}>
        {say('later')}
      </Button>
      <Button icon={PlayIcon} look="primary" onClick={() => lookAt(Infinity)}>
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
