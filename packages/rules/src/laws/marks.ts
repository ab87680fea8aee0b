import type { PlacedPiece } from '../board/board.ts';
import type { Square } from '../board/square.ts';

export interface Arrow {
  readonly from: Square;
  readonly to: Square;
}

/** What every ruling carries: its article, and what to draw on the board. */
export interface Marks {
  /** A dotted number from the FIDE Laws of 2023, such as `3.9.2`. */
  readonly article: string;
  /** Every square concerned. Ring those that are not among the `crosses`. */
  readonly squares: readonly Square[];
  /** Squares that a piece may not go to. */
  readonly crosses: readonly Square[];
  /** Attacks. */
  readonly arrows: readonly Arrow[];
}

interface Drawing {
  readonly rings?: readonly PlacedPiece[];
  readonly crosses?: readonly Square[];
  readonly arrows?: readonly Arrow[];
}

export function marks(article: string, drawing: Drawing = {}): Marks {
  const { rings = [], crosses = [], arrows = [] } = drawing;
  const squares = new Set([...rings.map((piece) => piece.square), ...crosses]);
  return { article, squares: [...squares], crosses, arrows };
}

export function attacksOn(
  to: Square,
  attackers: readonly PlacedPiece[],
): Arrow[] {
  return attackers.map(({ square }) => ({ from: square, to }));
}
