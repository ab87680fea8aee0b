import { canMate } from 'adoube/rules';
import type { Host } from '../../play/host.ts';
import { saveGame } from '../storage/games.ts';
import { afterPaint } from './after-paint.ts';
import { now } from './now.ts';

/** Few enough positions to be searched within one frame or two. */
const ON_THE_SPOT = 5000;

/** A longer search goes to a Worker. If that cannot load, the game waits. */
const verdictOn: Host['canMate'] = async (position, color) => {
  await afterPaint();
  const first = canMate(position, color, { budget: ON_THE_SPOT });
  if (first.verdict !== 'unknown') return afterPaint().then(() => first);
  return (await import('./solver.ts')).solve(position, color);
};

export const browserHost: Host = {
  now,
  save: saveGame,
  canMate: verdictOn,
  watcher: () =>
    afterPaint().then(async () => (await import('./coach.ts')).watcher),
  random: Math.random,
  opponent: (id) =>
    afterPaint().then(async () =>
      (await import('./computer.ts')).opponentCalled(id),
    ),
};
