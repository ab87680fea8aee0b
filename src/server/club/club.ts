// One server's share of the club: its heartbeat, its rooms and its sockets.

import type { FastifyBaseLogger } from 'fastify';
import { CLOSED } from '../../club/match/messages.ts';
import type { ClubRefusal } from '../../club/refusals.ts';
import type { Scope } from '../store/backend.ts';
import type { Store, Work } from '../store/store.ts';
import { inBatches } from './batches.ts';
import { Chores } from './chores.ts';
import { countOpenGames } from './games.ts';
import { BEAT_MS, Pulse } from './pulse.ts';
import { relayTo } from './relay.ts';
import { Rooms } from './rooms.ts';
import type { Services } from './services.ts';
import { Sockets } from './sockets.ts';
import { Solver } from './solver.ts';

/** With the time that it takes to notice a server's death, it is under a minute. */
const SWEEP_MS = 45_000;
/** After so long without the database, players may do better on another server. */
const GIVE_UP_MS = 10_000;
const GOING_AWAY = 1001;

export class Club implements Services {
  readonly store: Store;
  readonly pulse: Pulse;
  readonly solver: Solver;
  readonly rooms = new Rooms(this);
  readonly sockets = new Sockets();
  readonly chores: Chores = new Chores(this);
  readonly #relay = relayTo(this.rooms, this.sockets);
  readonly #log: FastifyBaseLogger;
  #timers: NodeJS.Timeout[] = [];
  /** Writes that failed, and wait for the database to come back. */
  #owed: [Work<void>, Scope][] = [];
  #loggedAt = 0;
  #creditedTo: number | undefined;
  #toldOutage: string | undefined;
  #isStopped = false;
  #servers: readonly string[] = [];

  constructor(store: Store, solverFile: string, log: FastifyBaseLogger) {
    this.store = store;
    this.pulse = new Pulse(store);
    this.solver = new Solver(solverFile);
    this.#log = log;
  }

  async start(): Promise<void> {
    this.store.events.on('news', this.#relay.hear);
    this.store.events.on('gap', () => this.#catchUp());
    this.pulse.onBuried = () =>
      this.#dismiss(CLOSED.unavailable, { kind: 'unavailable' });
    await this.pulse.beat();
    this.#creditedTo = this.pulse.outages.at(-1)?.to;
    await this.store.listen();
    this.#servers = this.pulse.servers;
    this.#timers = [
      setInterval(() => this.#beat(), BEAT_MS),
      setInterval(() => this.sweep(), SWEEP_MS),
      setInterval(() => this.chores.lookForWork(), SWEEP_MS),
    ];
    this.chores.start();
  }

  /** What is being committed is finished first. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#timers.forEach(clearInterval);
    this.#dismiss(GOING_AWAY, { kind: 'stopping' });
    await Promise.all([this.rooms.close(), this.chores.stop()]);
    await Promise.all([this.solver.stop(), this.store.close()]);
  }

  readonly onTrouble = (error: unknown): void => {
    this.pulse.noteTrouble();
    // In an outage, every game fails at once and for one reason.
    if (this.#isStopped || Date.now() - this.#loggedAt < BEAT_MS) return;
    this.#loggedAt = Date.now();
    this.#log.error({ err: error }, 'club work failed');
  };

  async keepTrying(work: Work<void>, scope: Scope): Promise<void> {
    if (!this.#isStopped)
      await this.store
        .write(work, scope)
        .catch(() => this.#owed.push([work, scope]));
  }

  /** Each server tends its share of the deserted games, and the first counts them all. */
  sweep(): Promise<void> {
    const { servers, serverId } = this.pulse;
    const chores = [this.rooms.tendDeserted()];
    if (servers[0] === serverId)
      chores.push(countOpenGames(this.store, servers.length));
    return Promise.all(chores).then(() => undefined, this.onTrouble);
  }

  async #beat(): Promise<void> {
    // Before it too, since a beat that hangs ends only seconds later.
    this.#tellOfOutage();
    try {
      await this.pulse.beat().finally(() => this.#tellOfOutage());
    } catch (error) {
      this.onTrouble(error);
      if (this.pulse.now() - this.pulse.beatAt > GIVE_UP_MS)
        this.#dismiss(CLOSED.unavailable, { kind: 'unavailable' });
      return;
    }
    for (const owed of this.#owed.splice(0)) void this.keepTrying(...owed);
    this.pulse.bury().catch(this.onTrouble);
    this.#noteServers();
    const outage = this.pulse.outages.at(-1);
    if (outage?.to === this.#creditedTo) return;
    this.#creditedTo = outage?.to;
    this.#log.warn({ outage }, 'outage ended');
    this.rooms.forAll((room) => room.refresh());
  }

  #noteServers(): void {
    const [before, now] = [this.#servers, this.pulse.servers];
    if (before.join() === now.join()) return;
    this.#servers = now;
    // The shares have changed.
    void this.sweep();
    // One that died may have left news untold.
    if (before.some((id) => !now.includes(id))) this.#catchUp();
  }

  #catchUp(): void {
    this.chores.lookForWork();
    this.#relay.catchUp();
  }

  #tellOfOutage(): void {
    const outage = JSON.stringify(this.pulse.outage);
    if (outage === this.#toldOutage) return;
    this.#toldOutage = outage;
    void inBatches(this.sockets.all(), async (peer) => peer.ping());
  }

  #dismiss(code: number, fact: ClubRefusal): void {
    for (const peer of this.sockets.all()) peer.close(code, fact);
  }
}
