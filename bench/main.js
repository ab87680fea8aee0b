// Usage: npm run bench [-- GAMES.pgn]
import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { Bench } from 'tinybench';
import { gamesIn, seededGames } from './games.js';
import { adoube, LIBRARIES } from './libraries.js';

/** @import { Library } from './libraries.js' */

const ROUNDS = 3;

/** The start, "Kiwipete" and a rook ending: FEN, depth and leaves. */
const PERFTS = /** @type {const} */ ([
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 4, 197_281],
  [
    'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    4,
    4_085_603,
  ],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 5, 674_624],
]);

/**
 * The libraries take turns, and each keeps its best time: on a shared
 * machine, noise only ever adds.
 * @param {string} title
 * @param {number} count How many things one run of `job` does.
 * @param {(library: Library) => void} job
 */
function race(title, count, job) {
  const options = { time: 500, iterations: 1, warmup: false, throws: true };
  const bench = new Bench(options);
  for (const [name, library] of Object.entries(LIBRARIES)) {
    bench.add(name, () => job(library));
  }
  const rates = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    bench.reset();
    for (const { name, result } of bench.runSync()) {
      if (result.state !== 'completed') throw new Error(`${name} failed`);
      const rate = count / result.latency.min / 1000;
      rates.set(name, Math.max(rate, rates.get(name) ?? 0));
    }
  }
  console.log(`\n${title}`);
  for (const [name, rate] of rates) {
    const ratio = (rate / rates.get('chessops')).toFixed(2).padStart(6);
    console.log(
      `  ${name.padEnd(9)}${rate.toFixed(2).padStart(7)}${ratio}× chessops`,
    );
  }
}

console.log(`Node ${process.version}, ${cpus()[0]?.model}`);

const leaves = PERFTS.reduce((sum, [, , count]) => sum + count, 0);
race('Perft, in million leaves a second', leaves, ({ perft }) => {
  for (const [fen, depth, count] of PERFTS)
    assert.equal(perft(fen, depth), count);
});

const [path] = process.argv.slice(2);
const games = path ? gamesIn(path) : seededGames();
const placement = (fen = '') => fen.split(' ')[0];
const pgn = games
  .map((game) => adoube.parsePgn(game.join(' '))[0]?.tree())
  .map((tree) => tree && adoube.makePgn(tree))
  .join('');
const ends = games.map((game) => placement(LIBRARIES.chessops?.replay(game)));
const source = `${games.length} ${path ? 'real' : 'seeded random'} games`;
race(
  `Replaying ${source} from SAN, in million moves a second`,
  games.flat().length,
  ({ replay }) => {
    assert.deepEqual(
      games.map((game) => placement(replay(game))),
      ends,
    );
  },
);

race(
  `Reading ${source} from PGN, in thousand games a second`,
  games.length * 1000,
  ({ read }) => assert.equal(read(pgn), games.length),
);
