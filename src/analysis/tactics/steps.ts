// Moves, each with what is needed to talk about it.
import {
  type Game,
  type Move,
  makeSan,
  makeUci,
  type PlacedPiece,
  type Position,
  parseUci,
  positionAt,
  type Square,
} from 'adoube/rules';
import { fileOf } from './geometry.ts';

export interface Played {
  readonly before: Position;
  readonly move: Move;
  readonly after: Position;
  /** Where it stood, and where and as what it landed. */
  readonly piece: PlacedPiece;
  readonly landed: PlacedPiece;
  readonly captured: PlacedPiece | undefined;
  readonly isCastling: boolean;
  /** Check, but not mate. */
  readonly givesCheck: boolean;
}

export const isSameMove = (a: Move, b: Move | undefined): boolean =>
  a.from === b?.from && a.to === b.to && a.promotion === b.promotion;

/** Any move but an underpromotion, which a beginner need seldom look at. */
export const isOrdinary = ({ promotion = 'queen' }: Move): boolean =>
  promotion === 'queen';

/** Throws unless the move is legal. */
export function played(before: Position, move: Move): Played {
  const after = before.play(move);
  const piece = before.board.pieceAt(move.from);
  if (!piece) throw new RangeError(`There is no piece on ${move.from}`);
  const target = before.board.pieceAt(move.to);
  const isEnPassant = piece.role === 'pawn' && move.to === before.enPassant;
  const passer = isEnPassant
    ? before.board.pieceAt(`${move.to[0]}${move.from[1]}` as Square)
    : undefined;
  const files = Math.abs(fileOf(move.to) - fileOf(move.from));
  const isCastling =
    piece.role === 'king' && (files > 1 || target?.color === piece.color);
  const square = (isCastling && after.board.kingOf(piece.color)) || move.to;
  const landed = { ...piece, role: move.promotion ?? piece.role, square };
  return {
    before,
    move,
    after,
    piece,
    landed,
    captured: isCastling ? undefined : (target ?? passer),
    isCastling,
    givesCheck: after.isCheck() && !after.isCheckmate(),
  };
}

/** Every legal move. */
export const stepsFrom = (position: Position): Played[] =>
  position.legalMoves().map((move) => played(position, move));

/** Without underpromotions. */
export const ordinarySteps = (position: Position): Played[] =>
  position
    .legalMoves()
    .filter(isOrdinary)
    .map((move) => played(position, move));

export function playedLine(start: Position, moves: readonly Move[]): Played[] {
  let position = start;
  return moves.map((move) => {
    const step = played(position, move);
    position = step.after;
    return step;
  });
}

/** The first position, and each one after a move. */
export const positionsOf = (steps: readonly Played[]): Position[] =>
  steps.flatMap(({ before, after }, i) => (i === 0 ? [before, after] : after));

export const positionsIn = ({ start, plies }: Game): Position[] => [
  start,
  ...plies.map(({ position }) => position),
];

export function stepAt(game: Game, ply: number): Played | undefined {
  const move = game.plies[ply]?.move;
  return move && played(positionAt(game, ply), move);
}

export const sanOf = ({ before, move }: Played): string =>
  makeSan(before, move);

/** "3. Qh5", "3… Nf6". */
export function numbered(step: Played): string {
  const { fullmoves, turn } = step.before;
  return `${fullmoves}${turn === 'white' ? '.' : '…'} ${sanOf(step)}`;
}

export const uciOf = ({ before, move }: Played): string =>
  makeUci(before, move);

export const lastStep = (game: Game): Played | undefined =>
  stepAt(game, game.plies.length - 1);

export const stepsIn = ({ start, plies }: Game): Played[] =>
  playedLine(
    start,
    plies.map(({ move }) => move),
  );

/** An engine's line, for as far as it is legal. */
export function uciLine(start: Position, ucis: readonly string[]): Played[] {
  const steps: Played[] = [];
  for (const uci of ucis) {
    const position = steps.at(-1)?.after ?? start;
    const move = parseUci(position, uci);
    if (!move) break;
    steps.push(played(position, move));
  }
  return steps;
}

/** Each move as a score has it: Black's is numbered only if it comes first. */
export const scoreEntries = (steps: readonly Played[]): string[] =>
  steps.map((step, i) =>
    i === 0 || step.piece.color === 'white' ? numbered(step) : sanOf(step),
  );

export const sortOf = ({ after, captured }: Played) =>
  after.isCheck() ? 'check' : captured ? 'capture' : 'quiet';
