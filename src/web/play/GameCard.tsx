import { type Game, opposite } from 'adoube/rules';
import { useEffect } from 'react';
import { colorName } from '../../coach/phrases.ts';
import { viewpointOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import { materialLead } from '../../tactics/material.ts';
import { analysisOf, reviewOf } from '../analysis/paths.ts';
import { NEXT_LESSON_PATH } from '../learn/paths.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useKey } from '../ui/use-key.ts';
import {
  ClaimButtons,
  PressButtons,
  ProofButtons,
  ResumeButton,
} from './ArbiterButtons.tsx';
import { MoreButton, PointButton, RethinkButtons } from './CoachButtons.tsx';
import { proofOf } from './moment.ts';
import { NEW_GAME_PATH, rematchOf, useNewGame } from './new-game.ts';
import type { Remark } from './remark.ts';
import { weanedSetup } from './suggested-setup.ts';
import type { Play } from './use-play.ts';

interface Props {
  remark: Remark;
  state: TableState;
  play: Play;
  onRetry(): void;
}

function KeepPlaying({ play }: Props) {
  useKey(({ key }) => key === 'Escape' && play.keepPlaying());
  return (
    <Button look="primary" onClick={play.keepPlaying}>
      Keep playing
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
          {you ? 'Yes, resign' : `${colorName(color)} resigns`}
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
          {`${colorName(color)} offers`}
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
        Accept the draw
      </Button>
      <Button onClick={() => play.submit({ type: 'decline', color })}>
        Decline
      </Button>
    </>
  );
}

/** Nobody wonders at a resignation to a side that is well ahead. */
function needsProof(game: Game): boolean {
  const { kind, winner } = game.ending ?? {};
  if (!winner || proofOf(game).length === 0) return false;
  return (
    kind !== 'resignation' || materialLead(game.position.board, winner) < 0
  );
}

export function ProofButton({ game, play }: { game: Game; play: Play }) {
  if (!needsProof(game)) return null;
  return (
    <Button onClick={() => play.demonstrate(0, true)}>
      Show the possible mate
    </Button>
  );
}

function RematchButtons({ state: { record, game }, play }: Props) {
  const start = useNewGame();
  return (
    <>
      {game.plies.length > 0 && (
        <LinkButton href={reviewOf(record.id)} look="primary">
          Review the game
        </LinkButton>
      )}
      <Button onClick={() => weanedSetup(rematchOf(record, game)).then(start)}>
        Rematch
      </Button>
      {record.isGuided ? (
        <LinkButton href={NEXT_LESSON_PATH}>Back to the lessons</LinkButton>
      ) : (
        <LinkButton href={NEW_GAME_PATH}>New game</LinkButton>
      )}
      <LinkButton href={analysisOf(record.id)}>Analyse</LinkButton>
      <ProofButton {...{ game, play }} />
    </>
  );
}

function RetryButton({ onRetry }: Props) {
  return (
    <Button look="primary" onClick={onRetry}>
      Try again
    </Button>
  );
}

/** On a phone these are in view with the board, and the move list is not. */
function ReturnButtons({ state, play }: Props) {
  const { ply, lookAt } = play;
  return (
    <>
      <Button disabled={ply === 0} onClick={() => lookAt(ply - 1)}>
        Earlier
      </Button>
      <Button onClick={() => lookAt(ply + 1)}>Later</Button>
      <Button look="primary" onClick={() => lookAt(Infinity)}>
        {state.game.ending ? 'Back to the result' : 'Back to the game'}
      </Button>
    </>
  );
}

const BUTTONS = {
  point: PointButton,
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

export function GameCard(props: Props) {
  const { words, tone, asides, ruling, asks, buttons } = props.remark;
  const { record, game } = props.state;
  const { moment } = props.play;
  const { isAdjusting, offer } = game;
  const Buttons = asks && asks !== 'takeback' && BUTTONS[asks];
  // The card and the board answer buttons that may lie far below them.
  const answer = moment && 'on' in moment ? moment : moment?.kind;
  useEffect(() => {
    if (answer || isAdjusting || offer) scrollTo(0, 0);
  }, [answer, isAdjusting, offer]);
  const isAsking =
    asks &&
    [
      'resign',
      'offer',
      'answer',
      'claim',
      'resume',
      'point',
      'rethink',
      'takeback',
    ].includes(asks);
  return (
    <Card
      {...{ words, tone, asides, ruling }}
      edition={record.attempts.length}
      question={game.ending?.kind ?? (isAsking ? asks : undefined)}
    >
      {buttons ?? (Buttons && <Buttons {...props} />)}
    </Card>
  );
}
