// Asking the coach, and answering it.

import {
  Eye,
  Lightbulb,
  MessageCircleMore,
  Play as PlayIcon,
  RotateCcw,
  Undo2,
} from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import say from '#words/coach-game';
import common from '#words/common';
import { stepAt } from '../../analysis/tactics/steps.ts';
import { forcingFindings, whatItDid } from '../../coach/last-move.ts';
import { isMiss } from '../../coach/reason.ts';
import { tellForcing, tellLastMove } from '../../coach/tell/last-move.ts';
import { coachingOf } from '../../play/guide.ts';
import type { TableState } from '../../play/table.ts';
import { Button, ButtonRow } from '../kit/Button.tsx';
import type { Play } from './use-play.ts';

interface Props {
  state: TableState;
  play: Play;
}

/** A missed chance may be tried again before it is given away. */
export function PointButtons({ state: { slip, game }, play }: Props) {
  const { color, submit } = play;
  return (
    <>
      {slip && isMiss(slip.reason) && game.terms.takebacks && (
        <Button
          icon={RotateCcw}
          look="primary"
          onClick={() => submit({ type: 'takeback', color })}
        >
          {common('try-again')}
        </Button>
      )}
      <Button icon={Eye} onClick={play.showReason}>
        {common('show-me')}
      </Button>
    </>
  );
}

export function RethinkButtons({ state: { slip, game }, play }: Props) {
  const { color, submit } = play;
  const held = slip?.held;
  return (
    <>
      {(held || game.terms.takebacks) && (
        <Button
          icon={Undo2}
          look="primary"
          onClick={() =>
            submit(held ? { type: 'resume' } : { type: 'takeback', color })
          }
        >
          {common('take-it-back')}
        </Button>
      )}
      <Button
        icon={PlayIcon}
        onClick={() =>
          submit(
            held ? { type: 'move', move: held, color } : { type: 'resume' },
          )
        }
      >
        {say('play-on')}
      </Button>
    </>
  );
}

export function MoreButton({ play }: Props) {
  return (
    <Button icon={MessageCircleMore} onClick={play.adviseFurther}>
      {say('tell-me-more')}
    </Button>
  );
}

export function CoachControls({ state: { game, record }, play }: Props) {
  const [isThinking, setThinking] = useState(false);
  const { position, plies } = game;
  const { explains, hints } = coachingOf(record) ?? {};
  const isWaiting = position.turn !== play.color || game.paused;

  // A slow hint must not interrupt whatever the player has gone on to.
  const isWanted = useRef(false);
  useEffect(
    () => () => {
      isWanted.current = false;
    },
    [position, play.activity],
  );

  function explain(): void {
    const step = stepAt(game, plies.length - 1);
    if (!step) return;
    const options = forcingFindings(position).map(tellForcing);
    play.advise([tellLastMove(whatItDid(step)), ...options], 'last-move');
  }

  async function hint(): Promise<void> {
    setThinking(true);
    isWanted.current = true;
    await import('../host/coach.ts')
      .then((coach) => coach.hintIn(position))
      .then(
        (steps) => isWanted.current && play.advise(steps, 'hint'),
        () => isWanted.current && play.advise([{ words: say('no-hint') }]),
      );
    setThinking(false);
  }

  return (
    <ButtonRow>
      {explains && (
        <Button
          icon={Eye}
          disabled={isWaiting || plies.length === 0}
          onClick={explain}
        >
          {say('what-did-it-do')}
        </Button>
      )}
      {hints && (
        <Button
          icon={Lightbulb}
          disabled={isWaiting || isThinking}
          onClick={hint}
        >
          {common('hint')}
        </Button>
      )}
    </ButtonRow>
  );
}
