import { kingOf } from '../board/bitboard.ts';
import { rookOnWing } from '../board/castling.ts';
import {
  type Core,
  cloneCore,
  isKingAttacked,
  make,
  victimOf,
} from '../board/core.ts';
import { findMovesTo, hasLegalMove, matches } from '../board/generate.ts';
import { type Move, packLegalMove, unpackMove } from '../board/move.ts';
import {
  CASTLING,
  fromOf,
  moverOf,
  NO_MOVE,
  promotionOf,
  toOf,
} from '../board/packed-move.ts';
import { KING, letterOf, NONE, PAWN } from '../board/piece.ts';
import type { Position } from '../board/position.ts';
import { fileOf, NOWHERE, nameOf, rankOf } from '../board/square.ts';
import { fitsOrigin, readSan, type San } from './san-syntax.ts';

function resolveCastling(core: Core, kingside: boolean): number {
  const king = kingOf(core.bits, core.turn);
  const rook = rookOnWing(core.rights, king, kingside);
  const isLegal = rook !== NOWHERE && findMovesTo(core, KING, rook, NONE) > 0;
  return isLegal && matches[0]! & CASTLING ? matches[0]! : NO_MOVE;
}

/** The one legal move that fits, or NO_MOVE if there are none or several. */
export function resolveSan(core: Core, san: San): number {
  if (san.castles) return resolveCastling(core, san.castles === 'kingside');
  const count = findMovesTo(core, san.role, san.to, san.promotion);
  let meant = NO_MOVE;
  for (let i = 0; i < count; i++) {
    const move = matches[i]!;
    if (move & CASTLING || !fitsOrigin(san, fromOf(move))) continue;
    if (meant !== NO_MOVE) return NO_MOVE;
    meant = move;
  }
  return meant;
}

/**
 * The legal move that algebraic notation names. The long form, `0-0`, `d8Q`
 * and needless or missing marks are all read. `judgeMove` says why not.
 */
export function parseSan(position: Position, text: string): Move | undefined {
  const san = readSan(text);
  const move = san ? resolveSan(position.core, san) : NO_MOVE;
  return move === NO_MOVE ? undefined : unpackMove(move, position.variant);
}

/** As much of the origin as tells a piece from its twins (C.10). */
function originOf(core: Core, move: number): string {
  const from = fromOf(move);
  const count = findMovesTo(core, moverOf(move), toOf(move), NONE);
  if (count === 1) return '';
  const twins = Array.from(matches.subarray(0, count), fromOf).filter(
    (twin) => twin !== from,
  );
  const name = nameOf(from);
  if (twins.every((twin) => fileOf(twin) !== fileOf(from))) return name[0]!;
  if (twins.every((twin) => rankOf(twin) !== rankOf(from))) return name[1]!;
  return name;
}

function bodyOf(core: Core, move: number): string {
  if (move & CASTLING) return toOf(move) > fromOf(move) ? 'O-O' : 'O-O-O';
  const takes = victimOf(core, move) === NONE ? '' : 'x';
  const landing = takes + nameOf(toOf(move));
  if (moverOf(move) !== PAWN) {
    return letterOf(moverOf(move)) + originOf(core, move) + landing;
  }
  const file = takes && nameOf(fromOf(move))[0];
  const promotion = promotionOf(move);
  return file + landing + (promotion ? `=${letterOf(promotion)}` : '');
}

function suffixOf(core: Core, move: number): string {
  const after = cloneCore(core);
  make(after, move);
  if (!isKingAttacked(after.bits, after.turn)) return '';
  return hasLegalMove(after) ? '+' : '#';
}

/** Writes a legal move in standard algebraic notation. */
export function makeSan(position: Position, move: Move): string {
  const { core } = position;
  const packed = packLegalMove(core, move);
  return bodyOf(core, packed) + suffixOf(core, packed);
}
