// The games that a class must not delay. They have a thread of their own, so
// that the class's pages cannot. Any message is answered with the longest waits
// since the last.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Page } from './stall-page.js';

const GAMES = 2;
/** Together, one every 15 ms. */
const MOVE_MS = 30;
const TERMS = { isTeaching: false, touchMove: false, dots: true };
const LINE = `e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8
  d4 Nbd7 c4 c6 cxb5 axb5 Nc3 Bb7 Bg5 b4 Nb1 h6 Bh4 c5`.split(/\s+/);

const { url, pid } = workerData;
let longest = { wait: 0, busy: 0 };

/** How long the server's event loop has had a processor, in all. */
const busyMs = () =>
  Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1e6;

/** A game's last step is a larger write, and is timed like the others. */
async function playOne(/** @type {Page} */ white, /** @type {Page} */ black) {
  const invite = await white.call('invite', { terms: TERMS, color: 'white' });
  const { gameId } = await black.call('acceptInvite', invite);
  const both = [white, black];
  for (const page of both) page.watch(gameId);
  await Promise.all(both.map((page) => page.hasSteps(gameId, 1)));
  for (const [ply, move] of [...LINE, ''].entries()) {
    const [from, busyFrom] = [performance.now(), busyMs()];
    const mover = ply % 2 ? black : white;
    mover.do(gameId, move ? { type: 'move', move } : { type: 'resign' });
    await Promise.all(both.map((page) => page.hasSteps(gameId, ply + 2)));
    const wait = performance.now() - from;
    longest = {
      wait: Math.max(longest.wait, wait),
      busy: Math.max(longest.busy, busyMs() - busyFrom),
    };
    await sleep(Math.max(0, MOVE_MS - wait));
  }
  for (const page of both) page.unwatch(gameId);
}

/** Each begins later than the last, so that they are never both between games. */
async function playOn(/** @type {number} */ i) {
  const white = await new Page(url).open();
  const black = await new Page(url).open();
  await sleep((i * LINE.length * MOVE_MS) / GAMES);
  for (;;) await playOne(white, black);
}

for (let i = 0; i < GAMES; i++) void playOn(i);
parentPort?.on('message', () => {
  parentPort?.postMessage(longest);
  longest = { wait: 0, busy: 0 };
});
