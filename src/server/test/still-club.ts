// A real server in this process, whose time moves only when a test says so.
import { resolve } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { Club } from '../club/club.ts';
import { startServer } from '../server.ts';
import { freshPlace } from './stores.ts';
import { Visitor } from './visitor.ts';

vi.useFakeTimers({ toFake: ['Date'] });

const start = Club.prototype.start;
let latest: Club;
vi.spyOn(Club.prototype, 'start').mockImplementation(function () {
  latest = this;
  this.store.backend.time = async () => Date.now();
  return start.call(this);
});

export async function startStillClub(place, options = {}) {
  const server = await startServer({
    ...{ host: '127.0.0.1', port: 0, root: resolve('dist/web') },
    ...{ club: place, trustProxy: '127.0.0.1', ...options },
  });
  const club = latest;
  const { store, rooms, pulse, sockets } = club;
  return {
    ...{ ...server, store, rooms, pulse, sockets },
    sweep: () => club.sweep(),
    join: (name) => new Visitor(server.url).join(name),
    /** Time passes with the heartbeat going, and timers that are due go off. */
    async pass(ms) {
      await store.write((db) => {
        vi.setSystemTime(Date.now() + ms);
        return db.updateTable('servers').set({ beatAt: Date.now() }).execute();
      });
      rooms.forAll((room) => room.refresh());
    },
  };
}

/** One for all the tests of a `describe`. */
export function sharedClub(store, options?) {
  const club = {};
  beforeAll(async () => {
    Object.assign(club, await startStillClub(await freshPlace(store), options));
  });
  afterAll(() => club.stop());
  return club;
}
