// Everywhere that each man could ever go, overestimated and ignoring turns.
// All begin as walls, and are freed only as far as some move could free them.
import { found } from '../../board/attacks.ts';
import {
  bitHi,
  bitLo,
  countSquares,
  FILE_A,
  listSquares,
  occupiedHi,
  occupiedLo,
  type Placement,
  roleAt,
  sideAt,
} from '../../board/bitboard.ts';
import { KING, PAWN, pawnStep, WHITE } from '../../board/piece.ts';
import { findAhead, findSteps } from './steps.ts';

export interface Squares {
  lo: number;
  hi: number;
}

/** Its squares are its range. */
export interface Man extends Squares {
  readonly side: number;
  readonly role: number;
  readonly square: number;
  isCapturable: boolean;
  isPromotable: boolean;
}

/** What holds for one side for as long as no range grows. */
interface Camp {
  /** Its men that can neither move nor be taken. */
  readonly walls: Squares;
  /** What it attacks, wherever its men are. */
  readonly guards: Squares;
  /** Where it might be captured. */
  readonly prey: Squares;
  /** Where it might capture. */
  readonly raids: Squares;
}

export const isMobile = ({ lo, hi, square }: Man): boolean =>
  lo !== bitLo(square) || hi !== bitHi(square);

const none = (): Squares => ({ lo: 0, hi: 0 });

export function add(set: Squares, { lo, hi }: Squares): void {
  set.lo |= lo;
  set.hi |= hi;
}

/** No more squares than this can all lie a step from one square. */
const MOST_NEIGHBOURS = 8;

function addGuards(guards: Squares, man: Man): void {
  if (countSquares(man.lo, man.hi) > MOST_NEIGHBOURS) return;
  const always = { lo: -1, hi: -1 };
  for (const square of listSquares(man.lo, man.hi)) {
    findSteps(man.side, man.role, bitLo(square), bitHi(square));
    always.lo &= found.lo;
    always.hi &= found.hi;
  }
  add(guards, always);
}

function campOf(men: readonly Man[], side: number): Camp {
  const camp = { walls: none(), guards: none(), prey: none(), raids: none() };
  for (const man of men) {
    if (man.side !== side) continue;
    if (man.role !== KING) add(camp.prey, man);
    if (man.isCapturable || man.isPromotable) continue;
    if (!isMobile(man)) add(camp.walls, man);
    addGuards(camp.guards, man);
  }
  return camp;
}

/** Floods a range. It enters an enemy wall, but not beyond until that falls. */
function spreadPiece(man: Man, own: Camp, enemy: Camp): void {
  const { walls, prey, guards } = enemy;
  const isKing = man.role === KING;
  const shutLo =
    own.walls.lo | (walls.lo & ~prey.lo) | (isKing ? guards.lo : 0);
  const shutHi =
    own.walls.hi | (walls.hi & ~prey.hi) | (isKing ? guards.hi : 0);
  for (;;) {
    if (man.isPromotable) Object.assign(found, { lo: -1, hi: -1 });
    else findSteps(man.side, man.role, man.lo & ~walls.lo, man.hi & ~walls.hi);
    found.lo &= ~shutLo;
    found.hi &= ~shutHi;
    add(own.raids, found);
    if (((found.lo & ~man.lo) | (found.hi & ~man.hi)) === 0) return;
    add(man, found);
  }
}

const keepsToFile = ({ lo, hi, square }: Man): boolean =>
  ((lo | hi) & ~(FILE_A << (square & 7))) === 0;

/** Two pawns that stay on one file can never pass each other. */
function opposingPawns(pawn: Man, men: readonly Man[]): Squares {
  const squares = none();
  if (!keepsToFile(pawn)) return squares;
  for (const man of men) {
    const ahead = (man.square - pawn.square) * pawnStep(pawn.side);
    if (man.side === pawn.side || man.role !== PAWN || ahead <= 0) continue;
    if (man.isCapturable || man.isPromotable || !keepsToFile(man)) continue;
    add(squares, { lo: bitLo(man.square), hi: bitHi(man.square) });
  }
  return squares;
}

function spreadPawn(
  pawn: Man,
  men: readonly Man[],
  own: Camp,
  enemy: Camp,
): void {
  findSteps(pawn.side, PAWN, pawn.lo, pawn.hi);
  found.lo &= enemy.prey.lo;
  found.hi &= enemy.prey.hi;
  add(own.raids, found);
  add(pawn, found);
  const stops = opposingPawns(pawn, men);
  add(stops, own.walls);
  add(stops, enemy.walls);
  for (;;) {
    findAhead(pawn.side, pawn.lo, pawn.hi);
    found.lo &= ~stops.lo & ~pawn.lo;
    found.hi &= ~stops.hi & ~pawn.hi;
    if ((found.lo | found.hi) === 0) break;
    add(pawn, found);
  }
  pawn.isPromotable =
    (pawn.side === WHITE ? pawn.hi >>> 24 : pawn.lo & 255) !== 0;
}

/** Only ever rises, so the ranges are settled once it does not. */
function extentOf(men: readonly Man[]): number {
  let extent = 0;
  for (const { lo, hi, isCapturable } of men) {
    extent += countSquares(lo, hi) + (isCapturable ? 1 : 0);
  }
  return extent;
}

function menOf(bits: Placement): Man[] {
  return listSquares(occupiedLo(bits), occupiedHi(bits)).map((square) => ({
    lo: bitLo(square),
    hi: bitHi(square),
    side: sideAt(bits, square),
    role: roleAt(bits, square),
    square,
    isCapturable: false,
    isPromotable: false,
  }));
}

/** Gives up if the winner might promote. Castling and en passant are unseen. */
export function rangesOf(bits: Placement, winner: number): Man[] | undefined {
  const men = menOf(bits);
  for (let extent = 0; extent < extentOf(men); ) {
    extent = extentOf(men);
    const camps = [campOf(men, 0), campOf(men, 1)];
    for (const man of men) {
      const [own, enemy] = [camps[man.side]!, camps[man.side ^ 1]!];
      if (man.role !== PAWN || man.isPromotable) spreadPiece(man, own, enemy);
      else spreadPawn(man, men, own, enemy);
      if (man.isPromotable && man.side === winner) return undefined;
    }
    for (const man of men) {
      const { lo, hi } = camps[man.side ^ 1]!.raids;
      const isMet = ((man.lo & lo) | (man.hi & hi)) !== 0;
      if (isMet && man.role !== KING) man.isCapturable = true;
    }
  }
  return men;
}
