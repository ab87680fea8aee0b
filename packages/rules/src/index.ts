// The public API. Whatever is released here stays: see rules.api.md.
export { Board, type PlacedPiece } from './board/board.ts';
export type { PositionFault } from './board/faults.ts';
export type { Move, Variant } from './board/move.ts';
export { perft } from './board/perft.ts';
export { type Color, opposite, type Piece, type Role } from './board/piece.ts';
export { Position } from './board/position.ts';
export {
  type File,
  isSquare,
  type Rank,
  SQUARES,
  type Square,
} from './board/square.ts';
export { canMate, type MateVerdict } from './laws/can-mate.ts';
export {
  type Clock,
  type ClockAction,
  createClock,
  flagFallsAt,
  type TimeControl,
  timeLeft,
  updateClock,
} from './laws/clock.ts';
export type { Cover } from './laws/covers.ts';
export { describePiece } from './laws/describe-piece.ts';
export type { Claim, Ending, Forfeit, GameResult } from './laws/endings.ts';
export { act } from './laws/game/act.ts';
export type {
  ActionRefusal,
  GameAction,
  Refusal,
} from './laws/game/actions.ts';
export { announce } from './laws/game/announce.ts';
export { decide } from './laws/game/decide.ts';
export type { GameEvent, Happening, Terms } from './laws/game/events.ts';
export { evolve, replayGame } from './laws/game/evolve.ts';
export {
  claimableDraws,
  type Game,
  type Ply,
  positionAt,
} from './laws/game/game.ts';
export { type GameOptions, startGame } from './laws/game/start.ts';
export type { Arrow, Marks } from './laws/marks.ts';
export {
  type Explanation,
  explain,
  type Ruling,
} from './laws/messages/explain.ts';
export type { Notice } from './laws/notices.ts';
export { judgeBoardMove } from './laws/refusals/judge-board-move.ts';
export { judgeMove } from './laws/refusals/judge-move.ts';
export type {
  Attempt,
  CastlingRefusal,
  EnPassantRefusal,
  KingSafetyRefusal,
  MovementRefusal,
  MoveRefusal,
  NamingRefusal,
} from './laws/refusals/refusal.ts';
export {
  type FenReading,
  type FenRepair,
  makeFen,
  parseFen,
  startingPosition,
} from './notation/fen.ts';
export type { FenFault, SyntaxFault } from './notation/fen-fault.ts';
export { makeBoard, parseBoard } from './notation/fen-placement.ts';
export { makeSan, parseSan } from './notation/san.ts';
export { makeUci, parseUci } from './notation/uci.ts';
export {
  type Comment,
  type Evaluation,
  makeComment,
  parseComment,
  type Shape,
  type ShapeColor,
} from './pgn/comment.ts';
export { treeOf } from './pgn/from-game.ts';
export { PGN_LIMITS } from './pgn/limits.ts';
export type { PgnProblem } from './pgn/problem.ts';
export type { PgnGame } from './pgn/read-game.ts';
export { PgnReader, parsePgn } from './pgn/reader.ts';
export type { Verdicts } from './pgn/rule-on.ts';
export type { GameTree, PgnResult, TreeMove } from './pgn/tree.ts';
export { makePgn } from './pgn/writer.ts';
export { type Result, unwrap } from './result.ts';
