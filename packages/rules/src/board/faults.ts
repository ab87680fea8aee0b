// Placements that no game can reach (Article 3.10.3).
import { attackersOf } from './attacks.ts';
import { type Placement, squaresOf } from './bitboard.ts';
import {
  BISHOP,
  BLACK,
  type Color,
  colorOf,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  WHITE,
} from './piece.ts';
import { nameOf, type Square } from './square.ts';

export interface PositionFault {
  readonly kind:
    | 'no-king'
    | 'extra-king'
    | 'pawn-on-end-rank'
    | 'too-many-pawns'
    | 'too-many-pieces'
    | 'opponent-in-check'
    | 'too-many-checks';
  readonly article: '3.10.3';
  /** Whose king, pawns or pieces are at fault. */
  readonly color: Color;
  readonly squares: readonly Square[];
}

const AT_START = [
  [KNIGHT, 2],
  [BISHOP, 2],
  [ROOK, 2],
  [QUEEN, 1],
] as const;

function fault(
  kind: PositionFault['kind'],
  side: number,
  squares: number[],
): PositionFault {
  const color = colorOf(side);
  return { kind, article: '3.10.3', color, squares: squares.map(nameOf) };
}

function* armyFaults(bits: Placement, side: number): Generator<PositionFault> {
  const kings = squaresOf(bits, side, KING);
  if (kings.length === 0) yield fault('no-king', side, []);
  if (kings.length > 1) yield fault('extra-king', side, kings);

  const pawns = squaresOf(bits, side, PAWN);
  const stranded = pawns.filter((square) => square < 8 || square >= 56);
  if (stranded.length > 0) yield fault('pawn-on-end-rank', side, stranded);
  if (pawns.length > 8) yield fault('too-many-pawns', side, pawns);

  const promoted = AT_START.flatMap(([role, count]) =>
    squaresOf(bits, side, role).slice(count),
  );
  if (promoted.length > Math.max(0, 8 - pawns.length)) {
    yield fault('too-many-pieces', side, promoted);
  }
}

function* checkFaults(bits: Placement, turn: number): Generator<PositionFault> {
  for (const side of [WHITE, BLACK]) {
    const [king, extra] = squaresOf(bits, side, KING);
    if (king === undefined || extra !== undefined) continue;
    const checkers = attackersOf(bits, side ^ 1, king);
    if (checkers.length <= (side === turn ? 2 : 0)) continue;
    const kind = side === turn ? 'too-many-checks' : 'opponent-in-check';
    yield fault(kind, side, [king, ...checkers]);
  }
}

/** Every fault at once. Without a `turn`, checks cannot be judged. */
export function findFaults(
  bits: Placement,
  turn: number | undefined,
): PositionFault[] {
  return [
    ...armyFaults(bits, WHITE),
    ...armyFaults(bits, BLACK),
    ...(turn === undefined ? [] : checkFaults(bits, turn)),
  ];
}
