// Decides "can mate?" off the server's event loop.
import { parentPort } from 'node:worker_threads';
import { type Color, canMate, parseFen, unwrap } from 'adoube/rules';

/** In positions: it bounds both the wait and the memory. */
const BUDGET = 100_000;

parentPort?.on('message', ({ fen, color }: { fen: string; color: Color }) => {
  parentPort?.postMessage(
    canMate(unwrap(parseFen(fen)), color, { budget: BUDGET }),
  );
});
