// Usage: node bench/mate-possible.js [GAMES.pgn | LABELLED.txt]
// A labelled line is "W" or "-", "B" or "-", a space and a FEN.
import { readFileSync } from 'node:fs';
import { gamesIn, seededGames } from './games.js';
import { adoube } from './libraries.js';

const { canMate, isDead, parseFen, parseSan, startingPosition, unwrap } =
  adoube;
const COLORS = /** @type {const} */ (['white', 'black']);

/** @param {string[]} game */
function positionsOf(game) {
  let position = startingPosition();
  return game.map((san) => {
    const move = parseSan(position, san);
    if (!move) throw new Error(`${san} is not legal`);
    position = position.play(move);
    return position;
  });
}

/**
 * @template T, U
 * @param {string} title
 * @param {T[]} items
 * @param {(item: T) => U} job
 */
function time(title, items, job) {
  const start = performance.now();
  const results = items.map(job);
  const each = ((performance.now() - start) * 1000) / items.length;
  console.log(`${title}: ${each.toFixed(1)} µs each, of ${items.length}`);
  return results;
}

/** @param {string} path */
function score(path) {
  const rows = readFileSync(path, 'utf8').trim().split('\n');
  const answers = time(`${path}, both sides of a position`, rows, (row) => {
    const position = unwrap(parseFen(row.slice(3)));
    return COLORS.map((color, i) => ({
      truth: row[i] === '-' ? 'no' : 'yes',
      verdict: canMate(position, color).verdict,
    }));
  }).flat();
  for (const kind of ['yes', 'no']) {
    const asked = answers.filter(({ truth }) => truth === kind);
    const [right = 0, open = 0] = [kind, 'unknown'].map(
      (it) => asked.filter(({ verdict }) => verdict === it).length,
    );
    const wrong = asked.length - right - open;
    console.log(
      `  ${kind}: ${right} of ${asked.length} proved, ${wrong} wrong`,
    );
  }
}

/** @param {string[][]} moves */
function race(moves) {
  const games = moves.map(positionsOf);
  time('Quick form, after every move', games.flat(), isDead);
  const ends = games.flatMap((game) => game.slice(-1));
  const questions = ends.flatMap((last) =>
    COLORS.map((color) => ({ last, color })),
  );
  time(
    'Full form, one side at the end of a game',
    questions,
    ({ last, color }) => canMate(last, color),
  );
}

const [path] = process.argv.slice(2);
if (path?.endsWith('.txt')) score(path);
else race(path ? gamesIn(path) : seededGames());
console.log(
  `Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1000)} MB`,
);
