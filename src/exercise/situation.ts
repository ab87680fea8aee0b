// Somewhere to move pieces: a bare board or a lawful game, behind one face.
import {
  act,
  type Board,
  type Color,
  type Game,
  judgeBoardMove,
  judgeMove,
  type Move,
  opposite,
  type Position,
  type Refusal,
  type Result,
} from 'adoube/rules';
import { armyOf } from '../analysis/tactics/safety.ts';
import type { Race } from './small-games/facts.ts';

export interface Situation {
  readonly board: Board;
  readonly turn: Color;
  readonly lastMove: Move | undefined;
  /** Only where the whole Laws apply. */
  readonly position?: Position;
  readonly game?: Game;
  /** Only in a little game. */
  readonly race?: Race;
  moves(): Move[];
  play(move: Move): Result<Situation, Refusal>;
}

const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'] as const;

export function boardMoves(board: Board, color: Color): Move[] {
  return armyOf(board, color).flatMap(({ square: from, role }) =>
    board.reach(from).flatMap((to): Move[] => {
      if (role === 'pawn' && /[18]/.test(to)) {
        return PROMOTIONS.map((promotion) => ({ from, to, promotion }));
      }
      const move = { from, to };
      return role !== 'king' || judgeBoardMove(board, color, move).ok
        ? [move]
        : [];
    }),
  );
}

/**
 * With `alone`, one side makes move after move and the other stands still.
 * With `if-able`, a side that has no move misses its turn.
 */
export function boardSituation(
  board: Board,
  turn: Color,
  players: 'alone' | 'in-turn' | 'if-able' = 'alone',
  lastMove?: Move,
): Situation {
  return {
    board,
    turn,
    lastMove,
    moves: () => boardMoves(board, turn),
    play(move) {
      const judged = judgeBoardMove(board, turn, move);
      if (!judged.ok) return judged;
      const [after, other] = [board.moved(move), opposite(turn)];
      const stays =
        players === 'alone' ||
        (players === 'if-able' && boardMoves(after, other).length === 0);
      const value = boardSituation(after, stays ? turn : other, players, move);
      return { ok: true, value };
    },
  };
}

export function gameSituation(game: Game): Situation {
  const { position } = game;
  return {
    board: position.board,
    turn: position.turn,
    lastMove: game.plies.at(-1)?.move,
    position,
    game,
    moves: () => (game.ending ? [] : position.legalMoves()),
    play(move) {
      const next = act(game, { type: 'move', move });
      return next.ok ? { ok: true, value: gameSituation(next.value) } : next;
    },
  };
}

/** Every legal move, even where a game would have ended. */
export function positionSituation(
  position: Position,
  lastMove?: Move,
): Situation {
  return {
    board: position.board,
    turn: position.turn,
    lastMove,
    position,
    moves: () => position.legalMoves(),
    play(move) {
      const judged = judgeMove(position, move);
      if (!judged.ok) return judged;
      const value = positionSituation(
        position.play(judged.value),
        judged.value,
      );
      return { ok: true, value };
    },
  };
}
