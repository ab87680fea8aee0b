// Which positions an exercise may start from: any lawful one, or a bare board.
import {
  type Board,
  type Color,
  type FenFault,
  makeBoard,
  makeFen,
  type PasteFault,
  type PositionReading,
} from 'adoube/rules';
import type { Situation } from '../exercise/situation.ts';

type Placed = Pick<Situation, 'board' | 'turn' | 'position'>;

export type Start =
  | { readonly kind: 'lawful' | 'bare'; readonly fen: string }
  | { readonly kind: 'empty' }
  | { readonly kind: 'no-mover'; readonly color: Color }
  | {
      readonly kind: 'faulty';
      readonly faults: readonly (FenFault | PasteFault)[];
    };

/** A bare board is no game, so it may have eight queens. */
const OF_A_GAME = ['no-king', 'too-many-pawns', 'too-many-pieces'];

export const fenAt = ({ board, turn, position }: Placed): string =>
  position ? makeFen(position) : `${makeBoard(board)} ${turn[0]} - - 0 1`;

/** `reading` is what the rules make of this board. */
export function judgeStart(
  reading: PositionReading,
  { board, turn }: { readonly board: Board; readonly turn: Color },
): Start {
  if (reading.ok) return { kind: 'lawful', fen: makeFen(reading.value) };
  const isBare = reading.error.some(({ kind }) => kind === 'no-king');
  const faults = reading.error.filter(
    ({ kind }) => !isBare || !OF_A_GAME.includes(kind),
  );
  if (faults.length > 0) return { kind: 'faulty', faults };
  const pieces = board.pieces();
  if (pieces.length === 0) return { kind: 'empty' };
  return pieces.some(({ color }) => color === turn)
    ? { kind: 'bare', fen: fenAt({ board, turn }) }
    : { kind: 'no-mover', color: turn };
}
