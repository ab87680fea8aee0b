// Each server's heartbeat. It keeps the database's time, and finds the
// outages during which no server could commit.
import type { OutageNews } from '../../club/match/messages.ts';
import type { Outage } from '../../club/match/timekeeping.ts';
import type { Store, Work } from '../store/store.ts';
import type { Db, Tables } from '../store/tables.ts';

export const BEAT_MS = 1000;
/** Beats further apart than this, on all servers together, mean an outage. */
const GAP_MS = 3000;
/** An outage lasts until the players have had time to reconnect. */
const GRACE_MS = 2000;
const DEAD_MS = 10_000;
/** Longer than any game can lie idle. */
const KEPT_MS = 30 * 86_400_000;
/** For so long after an outage, pages are told of it. */
const RECENT_MS = 60_000;
/** A slower answer says too little about the database's clock. */
const QUICK_MS = 50;

/** The players on a dead server have left, as far as anyone can tell. */
async function buryDead(db: Db, now: number): Promise<void> {
  const dead = await db
    .deleteFrom('servers')
    .where('beatAt', '<', now - DEAD_MS)
    .returning('id')
    .execute();
  for (const { id } of dead) {
    await db
      .updateTable('presence')
      .set({ leftAt: now })
      .where('serverId', '=', id)
      .where('leftAt', 'is', null)
      .execute();
  }
  await db
    .deleteFrom('followers')
    .where('serverId', 'not in', db.selectFrom('servers').select('id'))
    .execute();
}

export class Pulse {
  readonly serverId: string;
  /** The ids of all that are running, in order. */
  servers: readonly string[] = [];
  /** The oldest first. */
  outages: readonly Outage[] = [];
  /** When the latest beat was committed. */
  beatAt = 0;
  /** Called if the other servers had given this one up for dead. */
  onBuried = () => {};
  readonly #store: Store;
  #offset = 0;
  #seesDead = false;
  /** Something has failed since the last beat, so even a short gap counts. */
  #isShaky = true;
  #hasMissedBeat = false;
  #beating: Promise<void> | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.serverId = store.backend.serverId;
  }

  readonly now = (): number => Date.now() + this.#offset;

  get isHealthy(): boolean {
    return !this.#isShaky && this.now() - this.beatAt < GAP_MS - BEAT_MS / 2;
  }

  /** For the pages, whose clocks must wait with the server's. */
  get outage(): OutageNews | undefined {
    const now = this.now();
    if (this.#hasMissedBeat || now - this.beatAt > GAP_MS)
      return { from: this.beatAt };
    const latest = this.outages.at(-1);
    return latest && latest.to > now - RECENT_MS ? latest : undefined;
  }

  noteTrouble(): void {
    this.#isShaky = true;
  }

  /** Nothing may be decided until any outage is known. Rejects during one. */
  async ready(): Promise<void> {
    if (!this.isHealthy) await this.beat();
  }

  beat(): Promise<void> {
    this.#beating ??= this.#store
      .write(this.#record, ['pulse'])
      .then(
        ({ now, outages, servers, wasBuried }) => {
          this.servers = servers.map(({ id }) => id).sort();
          this.#seesDead = servers.some((it) => it.beatAt < now - DEAD_MS);
          this.outages = outages;
          this.beatAt = now;
          this.#isShaky = false;
          this.#hasMissedBeat = false;
          if (wasBuried) this.onBuried();
        },
        (error) => {
          this.noteTrouble();
          this.#hasMissedBeat = true;
          throw error;
        },
      )
      .finally(() => {
        this.#beating = undefined;
      });
    return this.#beating;
  }

  /** Not in the beat, which would then have to hold up the whole club. */
  async bury(): Promise<void> {
    const { beatAt } = this;
    if (this.#seesDead) await this.#store.write((db) => buryDead(db, beatAt));
  }

  async #time(db: Db): Promise<number> {
    const asked = Date.now();
    const now = await this.#store.backend.time(db);
    const took = Date.now() - asked;
    if (took < QUICK_MS || this.beatAt === 0)
      this.#offset = now - asked - (took >> 1);
    return now;
  }

  get #allowedGap(): number {
    if (!this.#isShaky) return GAP_MS;
    return this.#store.backend.isShared ? 1.5 * BEAT_MS : 0;
  }

  readonly #record: Work<{
    now: number;
    outages: Outage[];
    servers: Tables['servers'][];
    wasBuried: boolean;
  }> = async (db) => {
    const now = await this.#time(db);
    const servers = await db.selectFrom('servers').selectAll().execute();
    const last = Math.max(...servers.map(({ beatAt }) => beatAt));
    if (servers.length > 0 && now - last > this.#allowedGap) {
      const outage = { from: last, to: now + GRACE_MS };
      await db
        .insertInto('outages')
        .values(outage)
        .onConflict((it) => it.doNothing())
        .execute();
      await db
        .deleteFrom('outages')
        .where('to', '<', now - KEPT_MS)
        .execute();
      // The others could not beat either, and get their chance to.
      await db.updateTable('servers').set({ beatAt: now }).execute();
    }
    await db
      .insertInto('servers')
      .values({ id: this.serverId, beatAt: now })
      .onConflict((it) => it.column('id').doUpdateSet({ beatAt: now }))
      .execute();
    const outages = await db
      .selectFrom('outages')
      .selectAll()
      .orderBy('to')
      .execute();
    const isKnown = servers.some(({ id }) => id === this.serverId);
    const others = servers.filter(({ id }) => id !== this.serverId);
    return {
      ...{ now, outages, wasBuried: this.beatAt > 0 && !isKnown },
      servers: [...others, { id: this.serverId, beatAt: now }],
    };
  };
}
