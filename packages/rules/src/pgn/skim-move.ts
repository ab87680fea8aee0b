// Plays one move on the replay board. Each function returns whether the move
// was legal and spelt as SAN is; if not, the board is of no further use.
import { victimOf } from '../board/core.ts';
import { findMovesTo, hasLegalMove } from '../board/generate.ts';
import { unpackMove } from '../board/move.ts';
import { NO_MOVE } from '../board/packed-move.ts';
import { NONE, PAWN } from '../board/piece.ts';
import {
  core,
  playLegal,
  playPlain,
  positionReached,
  pusherTo,
  replay,
  soleAttacker,
} from '../board/replay.ts';
import { NOWHERE } from '../board/square.ts';
import { makeSan, resolveSan } from '../notation/san.ts';
import { ANY, type San } from '../notation/san-syntax.ts';
import {
  CHECKS,
  fileIn,
  MATES,
  moveTokenOf,
  roleIn,
  TAKES,
  toIn,
} from './common-tokens.ts';
import type { MoveToken } from './tokens.ts';

/** A "+" is not tested for mate here: any move that follows shows it is none. */
const isMarkedRightly = (isCheck: boolean, isMate: boolean): boolean =>
  isMate ? replay.isCheck && !hasLegalMove(core) : isCheck === replay.isCheck;

/** Whether a piece's origin is given only as far as it is needed (C.10). */
function hasRightOrigin(san: San, move: number, written: string): boolean {
  if (san.rank !== ANY) {
    return (
      makeSan(positionReached('standard'), unpackMove(move, 'standard')) ===
      written
    );
  }
  if (san.role === PAWN || san.file === ANY) return true;
  return findMovesTo(core, san.role, san.to, NONE) > 1;
}

export function playToken(token: MoveToken): boolean {
  const { san, claims } = token;
  if (!san || !claims) return false;
  const move = resolveSan(core, san);
  if (move === NO_MOVE || !hasRightOrigin(san, move, token.written))
    return false;
  if (claims.takes !== (victimOf(core, move) !== NONE)) return false;
  playLegal(move);
  return isMarkedRightly(claims.mark === '+', claims.mark === '#');
}

/** NOWHERE leaves the move to the generator. */
const originOf = (role: number, file: number, to: number): number => {
  if (role !== PAWN)
    return file === ANY ? soleAttacker(role, file, to) : NOWHERE;
  if (to < 8 || to >= 56) return NOWHERE;
  if (file === ANY) return pusherTo(to);
  return to === core.skipped ? NOWHERE : soleAttacker(role, file, to);
};

export const playPlainSan = (san: number): boolean => {
  const role = roleIn(san);
  const to = toIn(san);
  const from = originOf(role, fileIn(san), to);
  if (from === NOWHERE) return playToken(moveTokenOf(san));
  return (
    playPlain(role, from, to, (san & TAKES) !== 0) &&
    isMarkedRightly((san & CHECKS) !== 0, (san & MATES) !== 0)
  );
};
