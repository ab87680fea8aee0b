import { readFileSync } from 'node:fs';
import { pgn } from 'chessops';
import fc from 'fast-check';
import { adoube } from './libraries.js';

/** Enough that the processor cannot learn them by heart between runs. */
const GAMES = 1000;

/** @param {number[]} picks */
function gameFrom(picks) {
  const sans = [];
  let position = adoube.startingPosition();
  for (const pick of picks) {
    const moves = position.legalMoves();
    const move = moves[pick % moves.length];
    if (!move) break;
    sans.push(adoube.makeSan(position, move));
    position = position.play(move);
  }
  return sans;
}

export function seededGames(plies = 80) {
  const picks = fc.array(fc.nat(), { minLength: plies, maxLength: plies });
  return fc.sample(fc.noBias(picks), { seed: 1, numRuns: GAMES }).map(gameFrom);
}

/** @param {string} path */
export function gamesIn(path) {
  return pgn
    .parsePgn(readFileSync(path, 'utf8'))
    .filter(({ headers }) => !headers.has('FEN'))
    .slice(0, GAMES)
    .map(({ moves }) => Array.from(moves.mainline(), ({ san }) => san));
}
