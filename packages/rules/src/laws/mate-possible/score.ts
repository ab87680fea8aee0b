// How far a position looks from a mate in which both sides help. It only
// orders the search: no verdict depends on it.
import { isAttacked } from '../../board/attacks.ts';
import {
  countSquares,
  FILE_A,
  kingOf,
  occupiedHi,
  occupiedLo,
  type Placement,
  topBit,
} from '../../board/bitboard.ts';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from '../../board/piece.ts';
import { distance } from '../../board/square.ts';
import { KING_ATTACKS } from '../../board/tables.ts';
import { anyOf, countOf, LIGHT_SQUARES } from './material.ts';

export const WORST_SCORE = 127;
const FAR = 99;
const ANYWHERE = -1;

function openFlights(bits: Placement, winner: number, king: number): number {
  // The king hides no square behind itself.
  const lo = occupiedLo(bits) & ~(king < 32 ? 1 << king : 0);
  const hi = occupiedHi(bits) & ~(king < 32 ? 0 : 1 << king);
  let open = 0;
  for (let half = 0; half < 2; half++) {
    let rest = KING_ATTACKS[king * 2 + half]! & ~bits[(winner ^ 1) * 2 + half]!;
    for (; rest !== 0; rest &= rest - 1) {
      const flight = half * 32 + topBit(rest & -rest);
      if (!isAttacked(bits, winner, flight, lo, hi)) open++;
    }
  }
  return open;
}

/** `shade` is the colours of square that count. */
function toCorner(king: number, shade: number): number {
  const light = Math.min(distance(king, 7), distance(king, 56));
  const dark = Math.min(distance(king, 0), distance(king, 63));
  return Math.min(
    shade & LIGHT_SQUARES ? light : FAR,
    shade & ~LIGHT_SQUARES ? dark : FAR,
  );
}

function toNearest(
  bits: Placement,
  side: number,
  role: number,
  king: number,
  shade = ANYWHERE,
): number {
  let nearest = FAR;
  for (let half = 0; half < 2; half++) {
    let rest = bits[side * 2 + half]! & bits[role * 2 + half]! & shade;
    for (; rest !== 0; rest &= rest - 1) {
      nearest = Math.min(
        nearest,
        distance(king, half * 32 + topBit(rest & -rest)),
      );
    }
  }
  return nearest;
}

function isBehindPawn(bits: Placement, side: number, pawn: number): boolean {
  const file = FILE_A << (pawn & 7);
  const lo = bits[PAWN * 2]! & file;
  const hi = bits[PAWN * 2 + 1]! & file;
  const top = hi !== 0 ? 32 + topBit(hi) : topBit(lo);
  const bottom = lo !== 0 ? topBit(lo & -lo) : 32 + topBit(hi & -hi);
  return pawn !== (side === WHITE ? top : bottom);
}

function stepsToPromote(bits: Placement, side: number): number {
  let fewest = 12;
  for (let half = 0; half < 2; half++) {
    let rest = bits[side * 2 + half]! & bits[PAWN * 2 + half]!;
    for (; rest !== 0; rest &= rest - 1) {
      const pawn = half * 32 + topBit(rest & -rest);
      const steps = side === WHITE ? 7 - (pawn >> 3) : pawn >> 3;
      fewest = Math.min(
        fewest,
        steps + (isBehindPawn(bits, side, pawn) ? 4 : 0),
      );
    }
  }
  return fewest;
}

/** Minor pieces mate only a king that its own men hem in. */
function toBlocker(
  bits: Placement,
  winner: number,
  king: number,
  shade: number,
): number {
  const loser = winner ^ 1;
  const hasKnight = anyOf(bits, winner, KNIGHT) !== 0;
  const nearest = Math.min(
    toNearest(bits, loser, KNIGHT, king),
    toNearest(bits, loser, BISHOP, king, shade === ANYWHERE ? shade : ~shade),
    hasKnight ? toNearest(bits, loser, ROOK, king) : FAR,
  );
  const majors = countOf(bits, loser, QUEEN) + countOf(bits, loser, ROOK);
  return (
    2 * majors +
    (nearest < FAR ? nearest : 12 + 2 * stepsToPromote(bits, loser))
  );
}

function withoutMajors(bits: Placement, winner: number, king: number): number {
  const knight = toNearest(bits, winner, KNIGHT, king);
  const bishops = anyOf(bits, winner, BISHOP);
  const hasPawns = anyOf(bits, winner, PAWN) !== 0;
  const shades =
    (bishops & LIGHT_SQUARES ? LIGHT_SQUARES : 0) |
    (bishops & ~LIGHT_SQUARES ? ~LIGHT_SQUARES : 0);
  const shade = knight < FAR || shades === 0 ? ANYWHERE : shades;
  const rest = hasPawns
    ? 2 * stepsToPromote(bits, winner) +
      countSquares(bits[PAWN * 2]!, bits[PAWN * 2 + 1]!)
    : toBlocker(bits, winner, king, shade);
  return 10 + 2 * toCorner(king, shade) + (knight < FAR ? knight : 0) + rest;
}

function withMajors(bits: Placement, winner: number, king: number): number {
  const loser = winner ^ 1;
  const men = countSquares(bits[loser * 2]!, bits[loser * 2 + 1]!);
  const queens = Math.min(2, countOf(bits, winner, QUEEN));
  return (
    toCorner(king, ANYWHERE) + men - countOf(bits, loser, PAWN) - 2 * queens
  );
}

/** From 0, the most promising, to WORST_SCORE. */
export function scoreOf(bits: Placement, winner: number): number {
  const king = kingOf(bits, winner ^ 1);
  const majors = anyOf(bits, winner, QUEEN) | anyOf(bits, winner, ROOK);
  const score =
    2 * openFlights(bits, winner, king) +
    distance(king, kingOf(bits, winner)) +
    (majors !== 0
      ? withMajors(bits, winner, king)
      : withoutMajors(bits, winner, king));
  return Math.min(WORST_SCORE, score + 4);
}
