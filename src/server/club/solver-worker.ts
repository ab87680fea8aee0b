// Work that would hold up the server's event loop.
import { parentPort } from 'node:worker_threads';
import { type Color, canMate, parseFen, unwrap } from 'adoube/rules';
import { changed } from '../../club/tournament/change.ts';

/** In positions: it bounds both the wait and the memory. */
const BUDGET = 100_000;

const JOBS = {
  canMate: (fen: string, color: Color) =>
    canMate(unwrap(parseFen(fen)), color, { budget: BUDGET }),
  changed,
};

export type Jobs = typeof JOBS;

parentPort?.on('message', ([job, given]: [keyof Jobs, unknown[]]) => {
  parentPort?.postMessage(Reflect.apply(JOBS[job], undefined, given));
});
