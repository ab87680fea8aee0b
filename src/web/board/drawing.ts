import type { Arrow, Board, Ruling } from 'adoube/rules';
import type { Drawing } from './MarksLayer.tsx';
import type { Tone } from './tone.ts';

/** A ruling's marks, with a refused piece's ghost where it was put. */
export function drawingOf(ruling: Ruling, board: Board, tone?: Tone): Drawing {
  const { squares, crosses, arrows } = ruling;
  const wasPut =
    'to' in ruling &&
    'piece' in ruling &&
    crosses.includes(ruling.to) &&
    !board.pieceAt(ruling.to);
  const ghost = wasPut ? { ...ruling.piece, square: ruling.to } : undefined;
  return { squares, crosses, arrows, tone, ghost };
}

export function drawingOfMove({ from, to }: Arrow): Drawing {
  return { squares: [], crosses: [], arrows: [{ from, to }] };
}
