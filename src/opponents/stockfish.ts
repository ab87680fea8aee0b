import { type Game, makeUci, parseUci, positionAt } from 'adoube/rules';
import type { Search } from '../engine/engine.ts';
import type { Means, Opponent } from './opponent.ts';

const GLANCE_MS = 200;

function searchOf(game: Game, skill: number, moveTimeMs: number): Search {
  const { fen, variant } = game.terms;
  const moves = game.plies.map(({ move }, ply) =>
    makeUci(positionAt(game, ply), move),
  );
  return { fen, moves, chess960: variant === 'chess960', skill, moveTimeMs };
}

/** Plain Stockfish, at one of its own skill levels. */
export function stockfishOpponent({ engine }: Means, skill: number): Opponent {
  return {
    async chooseMove(game, budgetMs, signal) {
      const search = searchOf(game, skill, budgetMs);
      const { uci } = await engine.search(search, signal);
      const move = parseUci(game.position, uci);
      if (!move) throw new Error(`The engine's move, ${uci}, is not legal`);
      return move;
    },
    async acceptsDraw(game, color, signal) {
      const search = searchOf(game, skill, GLANCE_MS);
      const { score } = await engine.search(search, signal);
      return (game.position.turn === color ? score : -score) <= 0;
    },
  };
}
