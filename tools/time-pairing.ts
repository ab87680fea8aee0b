// Usage: npm run bench:pairing
// Times each round of the largest Swiss, and fails if one takes a second.
import { unwrap } from 'adoube/rules';
import { changed } from '../src/club/tournament/change.ts';
import { entered, played } from '../src/club/tournament/test/sample.ts';
import {
  MOST_PLAYERS,
  MOST_SWISS_ROUNDS,
  type Outcome,
} from '../src/club/tournament/tournament.ts';
import { seeded } from './seeded.ts';

const MOST_MS = 1000;
const USUAL = ['1-0', '1-0', '0-1', '0-1', '1/2-1/2'] as const;

const random = seeded(1);
const RESULTS: Record<string, () => Outcome> = {
  'by lot': () => USUAL[Math.floor(random() * USUAL.length)] ?? '1-0',
  // One score group, and then groups that are all due one colour.
  'all drawn': () => '1/2-1/2',
  'all won by White': () => '1-0',
};

function slowestRound(players: number, resultOf: () => Outcome): number {
  let tournament = entered(players, { swissRounds: MOST_SWISS_ROUNDS });
  let slowest = 0;
  for (let round = 1; round <= MOST_SWISS_ROUNDS; round++) {
    const start = performance.now();
    tournament = unwrap(changed(tournament, { type: 'pair', round }, 0));
    slowest = Math.max(slowest, performance.now() - start);
    tournament = played(tournament, resultOf);
  }
  return Math.round(slowest);
}

for (const players of [MOST_PLAYERS.swiss, MOST_PLAYERS.swiss - 1]) {
  for (const [games, resultOf] of Object.entries(RESULTS)) {
    const ms = slowestRound(players, resultOf);
    console.log(`${players} players, games ${games}: at most ${ms} ms`);
    if (ms > MOST_MS) process.exitCode = 1;
  }
}
