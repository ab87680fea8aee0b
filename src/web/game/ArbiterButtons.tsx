import type { Game } from 'adoube/rules';
import {
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Eye,
  Flag,
  Play as PlayIcon,
  Scale,
  Timer,
  Undo2,
} from 'lucide-react';
import say from '#words/game';
import { materialLead } from '../../analysis/tactics/material.ts';
import type { TableState } from '../../play/table.ts';
import { takebackIn } from '../../play/takeback.ts';
import { Button } from '../kit/Button.tsx';
import { usePause } from '../kit/use-pause.ts';
import { proofOf } from './activity.ts';
import type { Play } from './use-play.ts';

interface Props {
  state: TableState;
  play: Play;
}

const STEP_MS = 900;

export function ClaimButtons({ play }: Props) {
  return (
    <>
      <Button
        icon={Scale}
        onClick={() => play.submit({ type: 'claim', color: play.color })}
      >
        {say('claim-now')}
      </Button>
      <Button icon={ChevronRight} onClick={play.declare}>
        {say('claim-next')}
      </Button>
    </>
  );
}

export function PressButtons({ state, play }: Props) {
  return (
    <>
      <Button icon={Timer} look="primary" onClick={() => play.pressClock()}>
        {say('press-clock')}
      </Button>
      {state.game.terms.illegalMoves && (
        <Button
          icon={Undo2}
          onClick={() =>
            play.submit({
              type: 'retract',
              color: state.game.displacement ? play.color : play.presser,
            })
          }
        >
          {say('put-back')}
        </Button>
      )}
    </>
  );
}

export function TakebackButton(props: Props & { look?: 'plain' }) {
  const {
    state: { record, game },
    play,
    ...look
  } = props;
  return (
    <Button
      icon={Undo2}
      {...look}
      onClick={() => play.submit(takebackIn(record, game))}
    >
      {say('take-back')}
    </Button>
  );
}

export function ResumeButton({ play }: Props) {
  return (
    <Button
      icon={PlayIcon}
      look="primary"
      onClick={() => play.submit({ type: 'resume' })}
    >
      {say('play-on')}
    </Button>
  );
}

/** The line plays by itself until a step is taken by hand. */
export function ProofButtons({ state, play }: Props) {
  const { activity, demonstrate } = play;
  const { length } = proofOf(state.game);
  const { step = 0, isPlaying = false } =
    activity?.kind === 'demonstrating' ? activity : {};
  const next = isPlaying && step < length && step + 1;
  usePause(next, STEP_MS, () => demonstrate(step + 1, true));
  return (
    <>
      <Button
        icon={ChevronLeft}
        disabled={step === 0}
        onClick={() => demonstrate(step - 1)}
      >
        {say('earlier')}
      </Button>
      <Button
        icon={ChevronRight}
        disabled={step === length}
        onClick={() => demonstrate(step + 1)}
      >
        {say('later')}
      </Button>
      <Button
        icon={ChevronLast}
        disabled={step === length}
        onClick={() => demonstrate(length)}
      >
        {say('to-mate')}
      </Button>
      <Button icon={Flag} look="primary" onClick={() => play.ask()}>
        {say('to-result')}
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
    <Button icon={Eye} onClick={() => play.demonstrate(0, true)}>
      {say('show-mate')}
    </Button>
  );
}
