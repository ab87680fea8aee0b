// The evidence for or against a claim of repetition (Article 9.2.3).
import type { Position } from '../board/position.ts';
import { SQUARES, type Square } from '../board/square.ts';
import { makeFen } from '../notation/fen.ts';

/** A position from the game that is, or looks like, the one claimed. */
export interface Sighting {
  /** How many plies into the game it stood. */
  readonly ply: number;
  readonly fen: string;
  /** Left out if it is the same position. */
  readonly differs?: 'turn' | 'castling' | 'en-passant' | 'pieces';
  /** Where the difference lies. */
  readonly squares: readonly Square[];
}

export interface ClaimFacts {
  readonly occurrences: number;
  readonly halfmoves: number;
  readonly sightings: readonly Sighting[];
}

/** More squares than one piece out of place would change. */
const UNLIKE = 3;

function changedSquares({ board: a }: Position, { board: b }: Position) {
  return SQUARES.filter((square) => {
    const [first, second] = [a.pieceAt(square), b.pieceAt(square)];
    return first?.role !== second?.role || first?.color !== second?.color;
  });
}

function differenceOf(
  then: Position,
  now: Position,
): Pick<Sighting, 'differs' | 'squares'> {
  const squares = changedSquares(then, now);
  if (squares.length > 0) return { differs: 'pieces', squares };
  if (then.turn !== now.turn) return { differs: 'turn', squares };
  const rooks = then.castlingRooks.filter(
    (it) => !now.castlingRooks.includes(it),
  );
  if (rooks.length > 0) return { differs: 'castling', squares: rooks };
  const skipped = then.enPassant ?? now.enPassant;
  return then.repeats(now) || !skipped
    ? { squares }
    : { differs: 'en-passant', squares: [skipped] };
}

/**
 * For the last position of a line: each time that it stood, and if that is
 * fewer than three, the positions most like it.
 */
export function sightingsOf(line: readonly Position[]): Sighting[] {
  const last = line.at(-1);
  if (!last) return [];
  const first = Math.max(0, line.length - 1 - last.halfmoves);
  const seen = line.slice(first).map((position, i) => ({
    ply: first + i,
    fen: makeFen(position),
    ...differenceOf(position, last),
  }));
  const isNear = ({ ply, squares }: Sighting) =>
    squares.length < UNLIKE && line[ply]?.turn === last.turn;
  const likeliest = [
    seen.filter(({ differs }) => !differs),
    seen.filter(({ differs }) => differs && differs !== 'pieces'),
    seen.filter((it) => it.differs === 'pieces' && isNear(it)),
  ].flatMap((alike) => alike.reverse());
  return likeliest.slice(0, 3).sort((a, b) => a.ply - b.ply);
}
