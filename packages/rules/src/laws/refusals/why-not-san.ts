// Why readable algebraic notation names no legal move.
import { holdsPiece } from '../../board/bitboard.ts';
import type { PlacedPiece } from '../../board/board.ts';
import type { Move } from '../../board/move.ts';
import {
  KING,
  NONE,
  opposite,
  PAWN,
  pawnStep,
  roleOf,
} from '../../board/piece.ts';
import type { Position } from '../../board/position.ts';
import {
  distance,
  FILES,
  fileOf,
  indexOf,
  isLight,
  nameOf,
} from '../../board/square.ts';
import { makeSan } from '../../notation/san.ts';
import { ANY, fitsOrigin, type San } from '../../notation/san-syntax.ts';
import { marks } from '../marks.ts';
import { castlingFault, rookSquare } from './castling.ts';
import type { MoveRefusal } from './refusal.ts';
import { whyIllegal } from './why-illegal.ts';

function moveOf(san: San, { square: from }: PlacedPiece): Move {
  const move = { from, to: nameOf(san.to) };
  if (san.promotion === NONE) return move;
  return { ...move, promotion: roleOf(san.promotion) };
}

function respell(
  kind: 'ambiguous' | 'capture-needs-file' | 'castling-notation',
  article: string,
  [position, san]: [Position, San],
  pieces: PlacedPiece[],
): MoveRefusal {
  const spellings = pieces.map((by) => makeSan(position, moveOf(san, by)));
  const marked = marks(article, { rings: pieces });
  return { kind, pieces, to: nameOf(san.to), spellings, ...marked };
}

function noSuchPiece({ turn: color }: Position, san: San): MoveRefusal {
  const file =
    san.file === ANY && san.role === PAWN ? fileOf(san.to) : san.file;
  const where = (FILES[file] ?? '') + (san.rank === ANY ? '' : san.rank + 1);
  const role = roleOf(san.role);
  return { kind: 'no-such-piece', color, role, where, ...marks('3.10.2') };
}

/** How many of the tests a move passed: the nearest miss was likely meant. */
function nearness(refusal: MoveRefusal): number {
  if (refusal.kind.startsWith('promotion')) return 5;
  if (refusal.article === '3.9.2') return 4;
  if (refusal.kind === 'own-piece') return 3;
  if ('blocker' in refusal || 'victim' in refusal) return 2;
  if (refusal.kind === 'not-moved') return -1;
  if (refusal.kind === 'pawn-backwards') return -2;
  if (refusal.kind !== 'wrong-shape' || refusal.piece.role !== 'bishop')
    return 0;
  const { piece, to } = refusal;
  return isLight(indexOf(piece.square)) === isLight(indexOf(to)) ? 1 : 0;
}

function nearestMiss(position: Position, san: San, pieces: PlacedPiece[]) {
  const gap = ({ square }: PlacedPiece) => distance(indexOf(square), san.to);
  return [...pieces]
    .sort((a, b) => gap(a) - gap(b))
    .map((piece) => whyIllegal(position, moveOf(san, piece)))
    .sort((a, b) => nearness(b) - nearness(a))[0];
}

/** The pawns that could take there, if a bare square must mean a capture. */
function pawnsTaking({ board, core, turn }: Position, san: San): PlacedPiece[] {
  const to = nameOf(san.to);
  const isBare = san.role === PAWN && san.file === ANY && san.rank === ANY;
  const hasVictim =
    board.pieceAt(to)?.color === opposite(turn) || san.to === core.skipped;
  if (!isBare || !hasVictim) return [];
  const behind = san.to - pawnStep(core.turn);
  if (
    behind >= 0 &&
    behind < 64 &&
    holdsPiece(core.bits, core.turn, PAWN, behind)
  )
    return [];
  return board.attackers(to, turn).filter(({ role }) => role === 'pawn');
}

function whyNotCastling(position: Position, kingside: boolean): MoveRefusal {
  const fault = castlingFault(position, rookSquare(position, kingside));
  if (!fault) throw new Error('No fault found in castling');
  return fault;
}

export function whyNotSan(position: Position, san: San): MoveRefusal {
  if (san.castles) return whyNotCastling(position, san.castles === 'kingside');
  const reading: [Position, San] = [position, san];
  const isAble = (piece: PlacedPiece) => position.isLegal(moveOf(san, piece));
  const own = position.board
    .pieces()
    .filter((piece) => piece.color === position.turn)
    .filter((piece) => piece.role === roleOf(san.role));
  const named = own.filter(({ square }) => fitsOrigin(san, indexOf(square)));
  const able = named.filter(isAble);
  if (able.length > 0) {
    return san.role === KING
      ? respell('castling-notation', '3.8.1', reading, able)
      : respell('ambiguous', 'C.10', reading, able);
  }
  const takers = pawnsTaking(position, san);
  if (takers.some(isAble)) {
    return respell(
      'capture-needs-file',
      'C.9.3',
      reading,
      takers.filter(isAble),
    );
  }
  const meant = [...named, ...takers];
  return nearestMiss(position, san, meant) ?? noSuchPiece(position, san);
}
