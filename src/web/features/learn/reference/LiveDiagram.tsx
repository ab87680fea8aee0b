import { explain, type Move, type Refusal } from 'adoube/rules';
import { Eye, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import common from '#words/common';
import say from '#words/reference-page';
import {
  explainTo,
  movesShown,
  pointOf,
  rulingOn,
  seatOf,
} from '../../../../course/reference/diagram.ts';
import type { Diagram } from '../../../../course/schema.ts';
import { situationOf } from '../../../../exercise/setup.ts';
import { drawingOf } from '../../../board/drawing.ts';
import { PlayableBoard } from '../../../board/PlayableBoard.tsx';
import { Button, ButtonRow } from '../../../kit/Button.tsx';
import { SquareNames } from '../../../kit/SquareNames.tsx';
import styles from './RuleView.module.css';

/** `shown` counts the example's moves so far; nothing, once the reader strays. */
function useDiagram(diagram: Diagram) {
  const fresh = () => ({
    situation: situationOf(diagram),
    shown: 0 as number | undefined,
    refusal: undefined as Refusal | undefined,
  });
  const [state, setState] = useState(fresh);
  const example = movesShown(diagram);
  const hasMore = state.shown !== undefined && state.shown < example.length;

  function play(from: typeof state, move: Move, shown?: number): void {
    const next = from.situation.play(move);
    if (next.ok) setState({ situation: next.value, shown, refusal: undefined });
    else setState({ situation: from.situation, shown, refusal: next.error });
  }

  function showNext(): void {
    const from = hasMore ? state : fresh();
    const move = example[from.shown ?? 0];
    if (move) play(from, move, (from.shown ?? 0) + 1);
  }

  return {
    ...state,
    isMidway: hasMore && state.shown !== 0,
    isShown: state.shown === example.length,
    showNext,
    move: (move: Move) => play(state, move),
    reset: () => setState(fresh),
  };
}

export function LiveDiagram({ diagram }: { diagram: Diagram }) {
  const { situation, refusal, isMidway, isShown, showNext, move, reset } =
    useDiagram(diagram);
  const ruling = refusal ?? rulingOn(situation);
  const last = situation.lastMove;
  const marks = (isShown && pointOf(diagram)) || ruling;
  const san = situation.game?.plies.at(-1)?.san;
  const quiet = last
    ? say('last-move', { move: last, san })
    : say('try-moving');
  const seat = seatOf(diagram);
  const words = refusal
    ? explainTo(seat, refusal, situation)
    : ruling && explain(ruling);
  return (
    <div className={styles.diagram}>
      <PlayableBoard
        situation={situation}
        orientation={seat}
        drawing={
          marks &&
          drawingOf(
            marks,
            situation.board,
            refusal && 'refusal',
            situation.moves,
          )
        }
        onMove={move}
      />
      <ButtonRow>
        <Button look="primary" icon={Eye} onClick={showNext}>
          {isMidway ? say('show-next') : common('show-me')}
        </Button>
        <Button icon={RotateCcw} onClick={reset}>
          {common('start-again')}
        </Button>
      </ButtonRow>
      <p role="status" data-refused={!!refusal}>
        <SquareNames text={words?.message ?? quiet} />
      </p>
    </div>
  );
}
