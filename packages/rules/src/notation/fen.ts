import {
  holdsPiece,
  isOccupied,
  type Placement,
  togglePiece,
} from '../board/bitboard.ts';
import { createCore, isKingAttacked } from '../board/core.ts';
import { findFaults } from '../board/faults.ts';
import type { Variant } from '../board/move.ts';
import { BLACK, PAWN, pawnStep, WHITE } from '../board/piece.ts';
import { Position } from '../board/position.ts';
import { indexOf, isSquare, NOWHERE, rankOf } from '../board/square.ts';
import { unwrap } from '../result.ts';
import {
  CASTLING_FIELD,
  namesRookFiles,
  readCastling,
  writeCastling,
} from './fen-castling.ts';
import { type FenFault, type SyntaxFault, syntaxFault } from './fen-fault.ts';
import { makeBoard, parseBoard } from './fen-placement.ts';

/** A field that the placement contradicted, and what was dropped from it. */
export interface FenRepair {
  readonly kind: 'stale-castling' | 'stale-en-passant';
  readonly dropped: string;
}

/** A `Result` that also lists the repairs made. */
export type FenReading =
  | {
      readonly ok: true;
      readonly value: Position;
      readonly repairs: readonly FenRepair[];
    }
  | { readonly ok: false; readonly error: readonly FenFault[] };

type Fields = ReturnType<typeof nameFields>;

export const STARTING_FEN =
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const COUNTER = /^\d{1,6}$/;

/** A word processor turns a lone hyphen into a dash. */
const DASHES = /[\u2010-\u2015\u2212]/g;

function nameFields(words: string[]) {
  const [placement = '', turn = '', castling = '', skipped = ''] = words;
  const [halfmoves = '0', fullmoves = '1'] = words.slice(4);
  return { placement, turn, castling, skipped, halfmoves, fullmoves };
}

function turnOf({ turn }: Fields): number | undefined {
  if (turn === 'w') return WHITE;
  return turn === 'b' ? BLACK : undefined;
}

function* fieldFaults(fields: Fields): Generator<SyntaxFault> {
  const { turn, castling, skipped, halfmoves, fullmoves } = fields;
  if (turnOf(fields) === undefined) yield syntaxFault('fen-turn', turn);
  if (!CASTLING_FIELD.test(castling)) {
    yield syntaxFault('fen-castling', castling);
  }
  if (skipped !== '-' && !isSquare(skipped)) {
    yield syntaxFault('fen-en-passant', skipped);
  }
  for (const counter of [halfmoves, fullmoves]) {
    if (!COUNTER.test(counter)) yield syntaxFault('fen-counter', counter);
  }
}

/** Whether the last move can have been a pawn's double step over a square. */
function wasJustSkipped(bits: Placement, turn: number, square: number) {
  const landed = square - pawnStep(turn);
  const origin = square + pawnStep(turn);
  const fits =
    rankOf(square) === (turn === WHITE ? 5 : 2) &&
    holdsPiece(bits, turn ^ 1, PAWN, landed) &&
    !isOccupied(bits, square) &&
    !isOccupied(bits, origin);
  if (!fits) return false;
  const before = bits.slice();
  togglePiece(before, turn ^ 1, PAWN, landed);
  togglePiece(before, turn ^ 1, PAWN, origin);
  return !isKingAttacked(before, turn);
}

function assemble(
  bits: Placement,
  turn: number,
  fields: Fields,
  variant: Variant,
): FenReading {
  const repairs: FenRepair[] = [];
  const { rights, stale } = readCastling(bits, fields.castling, variant);
  if (stale) repairs.push({ kind: 'stale-castling', dropped: stale });
  let skipped = indexOf(fields.skipped);
  if (skipped !== NOWHERE && !wasJustSkipped(bits, turn, skipped)) {
    repairs.push({ kind: 'stale-en-passant', dropped: fields.skipped });
    skipped = NOWHERE;
  }
  const value = Position.over(
    createCore(bits, turn, rights, skipped),
    variant,
    Number(fields.halfmoves),
    Math.max(1, Number(fields.fullmoves)),
  );
  return { ok: true, value, repairs };
}

/**
 * Reads a FEN of four or six fields. Rook files in the castling field mean
 * Chess960; to read `KQkq` as X-FEN, name the variant.
 */
export function parseFen(
  text: string,
  options: { readonly variant?: Variant } = {},
): FenReading {
  const words = text.replace(DASHES, '-').match(/\S+/g) ?? [];
  if (words.length !== 4 && words.length !== 6) {
    return { ok: false, error: [syntaxFault('fen-fields', words.length)] };
  }
  const fields = nameFields(words);
  const board = parseBoard(fields.placement);
  const turn = turnOf(fields);
  const error = [
    ...(board.ok ? findFaults(board.value.bits, turn) : board.error),
    ...fieldFaults(fields),
  ];
  if (!board.ok || turn === undefined || error.length > 0) {
    return { ok: false, error };
  }
  const implied = namesRookFiles(fields.castling) ? 'chess960' : 'standard';
  return assemble(board.value.bits, turn, fields, options.variant ?? implied);
}

/**
 * Writes a FEN, naming an en passant square only if the capture is legal.
 * Chess960 gets Shredder-FEN, which reads back unaided, unless `xFen` is set.
 */
export function makeFen(
  position: Position,
  options: { readonly xFen?: boolean } = {},
): string {
  const shredder = position.variant === 'chess960' && !options.xFen;
  const { board, turn, core, enPassant = '-', halfmoves, fullmoves } = position;
  const rights = `${writeCastling(core, shredder)} ${enPassant}`;
  return `${makeBoard(board)} ${turn[0]} ${rights} ${halfmoves} ${fullmoves}`;
}

export function startingPosition(): Position {
  return unwrap(parseFen(STARTING_FEN));
}
