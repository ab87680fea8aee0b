// One game in this server's memory. It is only a cache: a step counts once the
// database has taken it, and of two writers the second reloads and decides again.
import {
  decide,
  type GameResult,
  makeFen,
  opposite,
  unwrap,
} from 'adoube/rules';
import { outlastsMoves } from '../../club/match/decide.ts';
import {
  afterStep,
  type Change,
  decisionOn,
  type Header,
  isOver,
  type Match,
  matchOf,
  movesPieces,
  type Step,
} from '../../club/match/match.ts';
import type { Away, Denial, ServerMessage } from '../../club/match/messages.ts';
import { keepTime, nextLook } from '../../club/match/timekeeping.ts';
import type { Scope } from '../store/backend.ts';
import type { Db } from '../store/tables.ts';
import { Alarm } from './alarm.ts';
import { conclude, isConclusive } from './conclude.ts';
import { rowOfStep, stepsOf } from './games.ts';
import { goesBack, lean } from './lean.ts';
import {
  denialIn,
  type Order,
  type Outcome,
  outcomeOf,
  type Stop,
  stopOf,
} from './orders.ts';
import { frameOf, type Outlet } from './outlet.ts';
import { awayFrom } from './presence.ts';
import { Refused } from './refused.ts';
import type { Services } from './services.ts';
import { newsOfStep } from './topics.ts';

const RETRY_MS = 1000;

/** A refused move would give away what its player had in mind. */
const forWatchers = (step: Step): Step =>
  step.notes
    ? { ...step, notes: step.notes.filter(({ type }) => type !== 'attempt') }
    : step;

export class Room {
  match: Match;
  readonly classId: string | null;
  readonly watchers = new Set<Outlet>();
  readonly #services: Services;
  #queue: Promise<unknown> = Promise.resolve();
  /** A failure is reported, and tried again, by `#inTurn`. */
  readonly #alarm = new Alarm(() => this.tend().catch(() => undefined));

  constructor(match: Match, classId: string | null, services: Services) {
    this.match = match;
    this.classId = classId;
    this.#services = services;
  }

  /** Sends all that a watcher lacks, and from then on every new step. */
  admit(watcher: Outlet, seen: number): Promise<void> {
    return this.#inTurn(async () => {
      const from = Math.min(seen, this.match.steps);
      const stored = await stepsOf(this.#db, this.match.id, from);
      await this.#take(stored.slice(this.match.steps - from));
      const header = this.#header;
      const steps = stored.slice(seen - from).map(forWatchers);
      watcher.tell({ type: 'steps', game: header.id, header, steps });
      this.watchers.add(watcher);
      this.#setAlarm();
    });
  }

  /** Resolves once it is committed, or with the reason why it never will be. */
  obey(order: Order): Promise<Denial | undefined> {
    const arrivedAt = this.#services.pulse.now();
    return this.#inTurn(async () => {
      await this.#services.pulse.ready();
      if (order.seen > this.match.steps) await this.#catchUp();
      for (;;) {
        const outcome = await this.#attempt(order, arrivedAt);
        if (outcome) return outcome.denial;
      }
    });
  }

  /** Only a game that is still in play. With no `how`, it is called off. */
  stop(how?: Stop): Promise<void> {
    return this.#impose((match, now) => stopOf(match, now, how));
  }

  /** The teacher's result, which stops a game in play. `null` withdraws theirs. */
  decide(result: GameResult | null): Promise<void> {
    return this.#impose((match, now) => decisionOn(match, result, now));
  }

  /** Of a step that another server has committed: its JSON, or nothing. */
  hear(news: string): Promise<void> {
    const step: Step | undefined = news ? JSON.parse(news) : undefined;
    return this.#inTurn(async () => {
      if (step?.n === this.match.steps) await this.#take([step]);
      else if (!step || step.n > this.match.steps) await this.#catchUp();
      this.#setAlarm();
    });
  }

  /** Takes up other servers' steps, and does whatever is due. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      this.#setAlarm();
    });
  }

  /** Calls a flag, credits an outage or gives a verdict, if one is due. */
  tend(): Promise<void> {
    return this.#impose(() => undefined);
  }

  async tellWhoIsAway(): Promise<void> {
    await this.#inTurn(async () => {
      const away = isOver(this.match) ? {} : await this.#away();
      this.#broadcast({ type: 'away', game: this.match.id, away });
    });
  }

  async close(): Promise<void> {
    this.#alarm.stop();
    await this.#queue;
  }

  get #db(): Db {
    return this.#services.store.db;
  }

  get #header(): Header {
    const { id, players, terms, isPaired, tournamentId } = this.match;
    return { id, players, terms, isPaired, tournamentId };
  }

  get #scope(): Scope {
    const { id, players } = this.match;
    return [id, players.white.id, players.black.id, this.classId ?? id];
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch((error) => {
      if (error instanceof Refused) return;
      this.#services.onTrouble(error);
      this.#alarm.ringIn(RETRY_MS);
    });
    return result;
  }

  /** After whatever is due, commits the `wanted` change until there is none. */
  #impose(wanted: (match: Match, now: number) => Change | undefined) {
    const { pulse, store } = this.#services;
    return this.#inTurn(async () => {
      await pulse.ready();
      await this.#catchUp();
      for (;;) {
        await this.#settle();
        const change = wanted(this.match, pulse.now());
        if (!change) return this.#setAlarm();
        // A teacher may stop thirty games, and no other game's end waits behind them.
        await this.#commit(change, undefined, store.aside);
      }
    });
  }

  #away(): Promise<Away> {
    const startedAt = this.match.game.log[0]?.at ?? 0;
    const backAt = this.#services.pulse.outages.at(-1)?.to ?? 0;
    return awayFrom(this.#db, this.match.id, Math.max(startedAt, backAt));
  }

  /** Nothing, if another writer came first and it must be decided again. */
  async #attempt(order: Order, now: number): Promise<Outcome | undefined> {
    const { id, seen, color, command } = order;
    const { match } = this;
    if (seen < match.steps) {
      const since = await stepsOf(this.#db, match.id, seen);
      const earlier = since.find((step) => step.id === id);
      if (earlier) {
        await this.#catchUp();
        return { denial: denialIn(earlier) };
      }
      if (since.some(movesPieces) && !outlastsMoves(command))
        return { denial: { kind: 'overtaken' } };
    }
    const away = command.type === 'claim-win' ? await this.#away() : {};
    const at = { now, opponentLeftAt: away[opposite(color)] };
    const outcome = outcomeOf(match, order, this.#services.pulse.outages, at);
    if (outcome.change && !(await this.#commit(outcome.change, outcome.id)))
      return undefined;
    return outcome;
  }

  async #settle(): Promise<void> {
    const { pulse, solver } = this.#services;
    for (;;) {
      const { game } = this.match;
      let change = keepTime(this.match, pulse.outages, pulse.now());
      if (game.forfeit && !isOver(this.match)) {
        const canMate = await solver.run(
          'canMate',
          makeFen(game.position),
          opposite(game.forfeit.color),
        );
        change = {
          events: unwrap(
            decide(game, { type: 'verdict', canMate }, pulse.now()),
          ),
        };
      }
      if (!change) return;
      const isCommitted = await this.#commit(change);
      if (isCommitted && !this.match.game.forfeit) return;
    }
  }

  /** False if another writer came first; the room has then caught up. */
  async #commit(
    change: Change,
    id?: string,
    store = this.#services.store,
  ): Promise<boolean> {
    const { pulse } = this.#services;
    const step = { n: this.match.steps, id, ...change };
    const next = afterStep(this.match, step);
    const stored = !isConclusive(this.match, next)
      ? (await store.append(rowOfStep(next.id, step))) && step
      : await store.write(
          (db, tell) => conclude(db, tell, this.match, step, pulse.now()),
          this.#scope,
        );
    if (!stored) {
      await this.#catchUp();
      return false;
    }
    if (store.backend.isShared)
      store.backend.announce(newsOfStep(next.id, stored));
    await this.#take([stored], stored === step ? next : undefined);
    this.#setAlarm();
    return true;
  }

  async #catchUp(): Promise<void> {
    await this.#take(await stepsOf(this.#db, this.match.id, this.match.steps));
  }

  /** `next` is what the steps come to, if that is known already. */
  async #take(steps: readonly Step[], next?: Match): Promise<void> {
    if (steps.length === 0) return;
    const { id, steps: count } = this.match;
    const all = steps.some(goesBack) && (await stepsOf(this.#db, id));
    this.match = lean(
      all
        ? matchOf(this.#header, all.slice(0, count + steps.length))
        : (next ?? steps.reduce(afterStep, this.match)),
      this.match,
    );
    this.#broadcast({ type: 'steps', game: id, steps: steps.map(forWatchers) });
  }

  #broadcast(message: ServerMessage): void {
    const frame = frameOf(message);
    for (const watcher of this.watchers) watcher.send(frame);
  }

  #setAlarm(): void {
    const { pulse } = this.#services;
    const awaitsVerdict = this.match.game.forfeit && !isOver(this.match);
    const at = awaitsVerdict ? 0 : nextLook(this.match, pulse.outages);
    if (at !== undefined) this.#alarm.ringIn(at - pulse.now());
  }
}
