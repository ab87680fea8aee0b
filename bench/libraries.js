// The same two jobs, as each library's own documentation would do them.
import { Chess as ChessJs } from 'chess.js';
import * as chessops from 'chessops';
import * as kokopu from 'kokopu';

/** @type {typeof import('adoube/rules')} */
export const adoube = await import(
  new URL('../dist/rules/index.js', import.meta.url).href
);

/**
 * @typedef {object} Library
 * @property {(fen: string, depth: number) => number} perft
 * @property {(moves: string[]) => string} replay Gives the last FEN.
 * @property {(pgn: string) => number} read Checks every move, and counts the games.
 */

/**
 * @param {kokopu.Position} position
 * @param {number} depth
 * @returns {number}
 */
function kokopuPerft(position, depth) {
  const moves = position.moves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    const next = new kokopu.Position(position);
    next.play(move);
    leaves += kokopuPerft(next, depth - 1);
  }
  return leaves;
}

/** @type {Record<string, Library>} */
export const LIBRARIES = {
  adoube: {
    perft: (fen, depth) =>
      adoube.perft(adoube.unwrap(adoube.parseFen(fen)), depth),
    replay(moves) {
      let position = adoube.startingPosition();
      for (const san of moves) {
        const move = adoube.parseSan(position, san);
        if (move) position = position.play(move);
      }
      return adoube.makeFen(position);
    },
    read: (pgn) =>
      adoube.parsePgn(pgn).filter(({ errors }) => errors.length === 0).length,
  },
  chessops: {
    perft(fen, depth) {
      const setup = chessops.fen.parseFen(fen).unwrap();
      return chessops.debug.perft(
        chessops.Chess.fromSetup(setup).unwrap(),
        depth,
      );
    },
    replay(moves) {
      const position = chessops.Chess.default();
      for (const san of moves) {
        const move = chessops.san.parseSan(position, san);
        if (move) position.play(move);
      }
      return chessops.fen.makeFen(position.toSetup());
    },
    read: (pgn) =>
      chessops.pgn.parsePgn(pgn).filter(({ headers, moves }) => {
        const position = chessops.pgn.startingPosition(headers).unwrap();
        return [...moves.mainline()].every(({ san }) => {
          const move = chessops.san.parseSan(position, san);
          if (move) position.play(move);
          return move;
        });
      }).length,
  },
  kokopu: {
    perft: (fen, depth) => kokopuPerft(new kokopu.Position(fen), depth),
    replay(moves) {
      const position = new kokopu.Position();
      for (const san of moves) position.play(san);
      return position.fen();
    },
    read: (pgn) => [...kokopu.pgnRead(pgn).games()].length,
  },
  'chess.js': {
    perft: (fen, depth) => new ChessJs(fen).perft(depth),
    replay(moves) {
      const game = new ChessJs();
      for (const san of moves) game.move(san);
      return game.fen();
    },
    // It reads one game at a time, so the text is cut up for it.
    read: (pgn) =>
      pgn.split(/(?=\[Event )/).map((game) => new ChessJs().loadPgn(game))
        .length,
  },
};
