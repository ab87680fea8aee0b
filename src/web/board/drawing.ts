import type { Board, Move, Ruling } from 'adoube/rules';
import type { Sketch } from '../../coach/finding.ts';
import type { Tone } from '../kit/tone.ts';
import type { Drawing } from './MarksLayer.tsx';

/**
 * Marks to draw. A refused piece has its ghost where it was put, and its own
 * among the legal `moves` to show where it can go.
 */
export function drawingOf(
  marks: Sketch | Ruling,
  board: Board,
  tone?: Tone,
  moves?: () => readonly Move[],
): Drawing {
  const { squares, crosses, arrows } = marks;
  const wasPut =
    'to' in marks &&
    'piece' in marks &&
    crosses.includes(marks.to) &&
    !board.pieceAt(marks.to);
  const ghost = wasPut ? { ...marks.piece, square: marks.to } : undefined;
  const isRefused = tone === 'refusal' && 'to' in marks && 'piece' in marks;
  const reach = isRefused
    ? moves?.().filter(({ from }) => from === marks.piece.square)
    : undefined;
  // A mate is good news for one side, but what is drawn is still an attack.
  return {
    squares,
    crosses,
    arrows,
    ghost,
    reach,
    tone: 'result' in marks ? 'caution' : tone,
  };
}
