import type { Move, Position } from 'adoube/rules';
import { materialLead } from '../tactics/material.ts';
import type { Means, Opponent } from './opponent.ts';

/** How often it takes something when it can. */
const GREED = 0.75;

function captures(position: Position, move: Move): boolean {
  const count = ({ board }: Position) => board.pieces().length;
  return count(position.play(move)) < count(position);
}

/** Plays any legal move, and prefers a capture. */
export function randomOpponent({ random }: Means): Opponent {
  return {
    async chooseMove({ position }) {
      const moves = position.legalMoves();
      const takes = moves.filter((move) => captures(position, move));
      const pool = takes.length > 0 && random() < GREED ? takes : moves;
      const move = pool[Math.floor(random() * pool.length)];
      if (!move) throw new Error('There is no move to choose');
      return move;
    },
    acceptsDraw: async ({ position }, color) =>
      materialLead(position.board, color) <= 0,
  };
}
