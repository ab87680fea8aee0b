// The games that this server has in memory: those that someone here is watching.
import type { GameResult } from 'adoube/rules';
import { matchOf } from '../../club/match/match.ts';
import { inBatches } from './batches.ts';
import { gameWithId, headerOf, stepsOf } from './games.ts';
import { lean } from './lean.ts';
import type { Stop } from './orders.ts';
import { Refused } from './refused.ts';
import { Room } from './room.ts';
import type { Services } from './services.ts';

interface Lease {
  readonly room: Promise<Room>;
  users: number;
}

/** Ids are random and hexadecimal, so this is where one of so many even shares begins. */
const startOfShare = (share: number, shares: number): string =>
  share < shares
    ? Math.floor((0x10000 * share) / shares)
        .toString(16)
        .padStart(4, '0')
    : 'z';

export class Rooms {
  readonly #services: Services;
  readonly #leases = new Map<string, Lease>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Every `enter` that resolves is owed one `leave`. */
  async enter(id: string): Promise<Room> {
    const lease = this.#leases.get(id) ?? { room: this.#load(id), users: 0 };
    this.#leases.set(id, lease);
    lease.users++;
    return lease.room.catch((error) => {
      if (this.#leases.get(id) === lease) this.#leases.delete(id);
      throw error;
    });
  }

  leave(room: Room): void {
    const lease = this.#leases.get(room.match.id);
    if (!lease || --lease.users > 0) return;
    this.#leases.delete(room.match.id);
    void room.close();
  }

  async visit(id: string, work: (room: Room) => Promise<void>): Promise<void> {
    const room = await this.enter(id);
    await work(room).finally(() => this.leave(room));
  }

  stop(id: string, how?: Stop): Promise<void> {
    return this.visit(id, (room) => room.stop(how));
  }

  decide(id: string, result: GameResult | null): Promise<void> {
    return this.visit(id, (room) => room.decide(result));
  }

  /** Only if it is in memory. A room reports its own failures. */
  ifOpen(id: string, work: (room: Room) => Promise<void>) {
    return this.#leases
      .get(id)
      ?.room.then(work)
      .catch(() => undefined);
  }

  forAll(work: (room: Room) => Promise<void>): void {
    void inBatches([...this.#leases.keys()], (id) => this.ifOpen(id, work));
  }

  /** A flag also falls in a game that nobody is watching. Each server has a share. */
  async tendDeserted(): Promise<void> {
    const { servers, serverId } = this.#services.pulse;
    const share = servers.indexOf(serverId);
    const deserted = await this.#services.store.db
      .selectFrom('games')
      .select('id')
      .where('status', '=', 'live')
      .where('id', '>=', startOfShare(share, servers.length))
      .where('id', '<', startOfShare(share + 1, servers.length))
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('presence')
              .select('gameId')
              .whereRef('gameId', '=', 'games.id')
              .where('leftAt', 'is', null),
          ),
        ),
      )
      .execute();
    for (const { id } of deserted) {
      await this.visit(id, (room) => room.tend()).catch(() => undefined);
      await new Promise(setImmediate);
    }
  }

  async close(): Promise<void> {
    const closing = [...this.#leases.values()].map(async ({ room }) =>
      (await room).close(),
    );
    await Promise.allSettled(closing);
  }

  async #load(id: string): Promise<Room> {
    const { db } = this.#services.store;
    const row = await gameWithId(db, id).executeTakeFirst();
    if (!row) throw new Refused('missing', { kind: 'no-such-game' });
    const match = matchOf(headerOf(row), await stepsOf(db, id));
    return new Room(lean(match), row.classId, this.#services);
  }
}
