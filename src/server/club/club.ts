// One server's share of the club: its heartbeat, its rooms and its sockets.

import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { CLOSED } from '../../club/match/messages.ts';
import type { ClubRefusal } from '../../club/refusals.ts';
import type { Scope } from '../store/backend.ts';
import type { Store, Work } from '../store/store.ts';
import { atMostEvery } from './at-most.ts';
import { carryResultsOver } from './boards.ts';
import { digestAll } from './digests/digests.ts';
import { countOpenGames } from './games.ts';
import { inBunches } from './in-bunches.ts';
import { BEAT_MS, Pulse } from './pulse.ts';
import { clearRemains } from './remains.ts';
import { Rooms } from './rooms.ts';
import type { Services } from './services.ts';
import { type Peer, Sockets } from './sockets.ts';
import { Solver } from './solver.ts';
import { readTopic } from './topics.ts';

/** With the time that it takes to notice a server's death, it is under a minute. */
const SWEEP_MS = 45_000;
/** After so long without the database, players may do better on another server. */
const GIVE_UP_MS = 10_000;
/** News that many pages answer with a call comes no more often than this. */
const NEWS_MS = 1000;
const TEACHERS_NEWS_MS = 200;
/** A deletion is answered by then, and its remains are cleared afterwards. */
const CLEARING_MS = 3000;
const GOING_AWAY = 1001;

function tellOfChange(peers: readonly Peer[]): void {
  for (const peer of peers) peer.tell({ type: 'changed' });
}

function tellOfOwnChange(peers: readonly Peer[]): void {
  for (const peer of peers) peer.tell({ type: 'summons' });
  tellOfChange(peers);
}

function tellOfRecords(peers: readonly Peer[]): void {
  for (const peer of peers) if (peer.syncs) peer.tell({ type: 'stored' });
}

export class Club implements Services {
  readonly store: Store;
  readonly pulse: Pulse;
  readonly solver: Solver;
  readonly rooms = new Rooms(this);
  readonly sockets = new Sockets();
  readonly #log: FastifyBaseLogger;
  #timers: NodeJS.Timeout[] = [];
  /** Writes that failed, and wait for the database to come back. */
  #owed: [Work<void>, Scope][] = [];
  #loggedAt = 0;
  #creditedTo: number | undefined;
  #toldOutage: string | undefined;
  #isStopped = false;
  #digesting: Promise<void> | undefined;
  #servers: readonly string[] = [];
  #carrying: Promise<void> | undefined;
  #clearing = Promise.resolve();
  readonly #tellTeachers = atMostEvery(TEACHERS_NEWS_MS, (id) =>
    tellOfChange(this.sockets.teachersOf(id)),
  );
  readonly #tellOfWork = atMostEvery(NEWS_MS, this.#tellTeachers);
  readonly #tellPupils = atMostEvery(NEWS_MS, (id) =>
    tellOfChange(this.sockets.pupilsOf(id)),
  );

  constructor(store: Store, solverFile: string, log: FastifyBaseLogger) {
    this.store = store;
    this.pulse = new Pulse(store);
    this.solver = new Solver(solverFile);
    this.#log = log;
  }

  async start(): Promise<void> {
    this.store.events.on('news', (news) => this.#hear(news));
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
      setInterval(() => this.#digest(), SWEEP_MS),
      setInterval(() => this.clearUp(), SWEEP_MS),
    ];
    this.#digest();
    void this.clearUp();
    const goesOn = () => !this.#isStopped;
    this.#carrying = carryResultsOver(this, goesOn).catch(this.onTrouble);
  }

  /** What is being committed is finished first. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#timers.forEach(clearInterval);
    this.#dismiss(GOING_AWAY, { kind: 'stopping' });
    await Promise.all([
      this.rooms.close(),
      this.#clearing,
      this.#digesting,
      this.#carrying,
    ]);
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

  clearUp(): Promise<void> {
    const goesOn = () => !this.#isStopped;
    this.#clearing = this.#clearing
      .then(() => clearRemains(this.store.aside, goesOn))
      .catch(this.onTrouble);
    return Promise.race([
      this.#clearing,
      sleep(CLEARING_MS, undefined, { ref: false }),
    ]);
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

  #tellOfOutage(): void {
    const outage = JSON.stringify(this.pulse.outage);
    if (outage === this.#toldOutage) return;
    this.#toldOutage = outage;
    for (const peer of this.sockets.all()) peer.ping();
  }

  #dismiss(code: number, fact: ClubRefusal): void {
    for (const peer of this.sockets.all()) peer.close(code, fact);
  }

  #digest(): void {
    if (this.#isStopped) return;
    this.#digesting ??= digestAll(this.store.aside, () => !this.#isStopped)
      .catch(this.onTrouble)
      .finally(() => {
        this.#digesting = undefined;
      });
  }

  #tellClass(id: string): void {
    this.#tellTeachers(id);
    this.#tellPupils(id);
  }

  #catchUp(): void {
    this.#digest();
    this.rooms.forAll((room) =>
      room.refresh().then(() => room.tellWhoIsAway()),
    );
    void inBunches(this.sockets.all(), async (peer) => {
      await peer.recheck();
      tellOfOwnChange([peer]);
      tellOfRecords([peer]);
    });
  }

  #hear(news: string): void {
    const { subject, id, detail } = readTopic(news);
    if (subject === 'game') this.rooms.ifOpen(id, (room) => room.hear(detail));
    else if (subject === 'presence')
      this.rooms.ifOpen(id, (room) => room.tellWhoIsAway());
    else if (subject === 'tokens')
      for (const peer of this.sockets.of(id)) peer.recheck();
    else if (subject === 'member') tellOfOwnChange(this.sockets.of(id));
    else if (subject === 'records') tellOfRecords(this.sockets.of(id));
    else if (subject === 'class') this.#tellClass(id);
    else if (subject === 'poll')
      for (const peer of this.sockets.pupilsOf(id)) peer.tell({ type: 'poll' });
    else if (subject === 'work') this.#tellOfWork(id);
    else if (subject === 'teachers') this.#tellTeachers(id);
  }
}
