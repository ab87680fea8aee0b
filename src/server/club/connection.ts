// One page's socket: who it is, what it watches, and whether it is still there.

import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { LIMITS, PING_MS, PROTOCOL, SILENCE_MS } from '../../club/limits.ts';
import { colorOf, hasAskedRematch, isOver } from '../../club/match/match.ts';
import {
  CLOSED,
  type ClientMessage,
  clientMessage,
  type Denial,
  type ServerMessage,
} from '../../club/match/messages.ts';
import type { ClubRefusal } from '../../club/refusals.ts';
import type { MemberRow } from '../store/tables.ts';
import type { Club } from './club.ts';
import { classesTaughtBy, memberWithToken } from './members.ts';
import { frameOf, Outlet } from './outlet.ts';
import { pause } from './pause.ts';
import { arrive, depart } from './presence.ts';
import { closeWith, englishOf, Refused } from './refused.ts';
import { endRequest } from './rematches.ts';
import type { Room } from './room.ts';
import { hashOf, newId } from './secrets.ts';
import { topic } from './topics.ts';

type Sent<T> = Extract<ClientMessage, { type: T }>;

const RATE_WINDOW_MS = 10_000;

function read(data: unknown): ClientMessage | undefined {
  try {
    return clientMessage.safeParse(JSON.parse(String(data))).data;
  } catch {
    return undefined;
  }
}

export class Connection {
  member: MemberRow | undefined;
  syncs = false;
  readonly #id = newId();
  readonly #outlet: Outlet;
  readonly #socket: WebSocket;
  readonly #club: Club;
  readonly #rooms = new Map<string, Room>();
  /** The way to stop following each: the member, their classes and the games. */
  readonly #followed = new Map<string, () => void>();
  /** The classes whose news concerns this member. */
  #classIds: readonly string[] = [];
  #tokenHash = '';
  #queue = Promise.resolve();
  #isClosed = false;
  #heardAt = Date.now();
  #pingedAt = 0;
  #lag = 0;
  #window = { from: 0, messages: 0 };

  constructor(socket: WebSocket, wire: Writable, club: Club) {
    this.#outlet = new Outlet(socket, wire);
    this.#socket = socket;
    this.#club = club;
    const timer = setInterval(() => this.#look(), PING_MS);
    socket.on('message', (data) => this.#hear(data));
    socket.once('close', () => {
      clearInterval(timer);
      this.#isClosed = true;
      this.#inTurn(() => this.#leaveAll());
    });
  }

  tell(message: ServerMessage): void {
    this.#outlet.send(frameOf(message));
  }

  close(code: number, fact: ClubRefusal): void {
    this.#isClosed = true;
    this.#outlet.flush();
    closeWith(this.#socket, code, fact);
  }

  /** Ends the connection if its token has ended. */
  recheck(): Promise<void> {
    if (this.member)
      this.#inTurn(async () => this.#isClosed || this.#identify());
    return this.#queue;
  }

  async #follow(id: string): Promise<void> {
    if (!this.#followed.has(id))
      this.#followed.set(id, await this.#club.store.backend.follow(id));
  }

  #unfollow(id: string): void {
    this.#followed.get(id)?.();
    this.#followed.delete(id);
  }

  #inTurn(work: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(work).then(
      () => undefined,
      (error) => {
        this.#club.onTrouble(error);
        this.close(CLOSED.unavailable, { kind: 'unavailable' });
      },
    );
  }

  #look(): void {
    if (Date.now() - this.#heardAt > SILENCE_MS) this.#socket.terminate();
    else this.ping();
  }

  ping(): void {
    if (!this.member) return;
    const { now, outage } = this.#club.pulse;
    this.#pingedAt = Date.now();
    this.tell({ type: 'ping', now: now(), lag: this.#lag, outage });
  }

  #isTooFast(): boolean {
    if (this.#heardAt - this.#window.from > RATE_WINDOW_MS)
      this.#window = { from: this.#heardAt, messages: 0 };
    return ++this.#window.messages > LIMITS.messagesPerTenSeconds;
  }

  #hear(data: unknown): void {
    if (this.#isClosed) return;
    this.#heardAt = Date.now();
    const message = read(data);
    if (this.#isTooFast())
      this.close(CLOSED.limit, {
        kind: 'too-many-messages',
        most: LIMITS.messagesPerTenSeconds,
      });
    else if (!message) this.close(CLOSED.invalid, { kind: 'unknown-message' });
    else if (message.type === 'pong' && this.member) {
      if (this.#pingedAt) this.#lag = this.#heardAt - this.#pingedAt;
      this.#pingedAt = 0;
    } else this.#inTurn(async () => this.#isClosed || this.#answer(message));
  }

  async #answer(message: ClientMessage): Promise<void> {
    const { member } = this;
    if (message.type === 'hello' && !member) await this.#greet(message);
    else if (!member) this.close(CLOSED.invalid, { kind: 'no-hello' });
    else if (message.type === 'watch') await this.#watch(message, member);
    else if (message.type === 'unwatch') await this.#leave(message.game);
    else if (message.type === 'do') await this.#do(message, member);
  }

  async #identify(): Promise<void> {
    await pause();
    const { db } = this.#club.store;
    const member = await memberWithToken(db, this.#tokenHash);
    if (!member) return this.close(CLOSED.signedOut, { kind: 'signed-out' });
    const classIds = member.classId
      ? [member.classId]
      : (await classesTaughtBy(db, member.id)).map(({ id }) => id);
    for (const id of this.#classIds)
      if (!classIds.includes(id)) this.#unfollow(id);
    this.#classIds = classIds;
    this.#club.sockets.enrol(this, classIds);
    for (const id of classIds) await this.#follow(id);
    // A teacher who was removed, or a pupil who has moved on.
    for (const [game, room] of this.#rooms) {
      if (this.#maySee(room, member)) continue;
      await this.#leave(game);
      this.#refuseSight(game, { kind: 'no-such-game' });
    }
  }

  async #greet(hello: Sent<'hello'>): Promise<void> {
    const { protocol, token, syncs = false } = hello;
    if (protocol !== PROTOCOL)
      return this.close(CLOSED.outdated, { kind: 'outdated' });
    this.#tokenHash = hashOf(token);
    const member = await memberWithToken(this.#club.store.db, this.#tokenHash);
    if (!member) return this.close(CLOSED.signedOut, { kind: 'signed-out' });
    if (!this.#club.sockets.admit(this, member.id))
      return this.close(CLOSED.limit, {
        kind: 'too-many-tabs',
        most: LIMITS.socketsPerMember,
      });
    this.member = member;
    this.syncs = syncs;
    await this.#follow(member.id);
    // News of the token's end reaches this socket only from now on.
    await this.#identify();
    this.#heardAt = Date.now();
    this.ping();
  }

  /** Pupils see their own class alone, and only its teachers see it too. */
  #maySee({ classId }: Room, member: MemberRow): boolean {
    return classId ? this.#classIds.includes(classId) : !member.classId;
  }

  #refuseSight(game: string, fact: ClubRefusal): void {
    this.tell({ type: 'unseen', game, denial: englishOf(fact), fact });
  }

  async #watch(
    { game, seen }: Sent<'watch'>,
    member: MemberRow,
  ): Promise<void> {
    // A whole class goes to its boards in the same instant.
    await pause();
    await this.#leave(game);
    if (this.#rooms.size >= LIMITS.watchedPerSocket)
      return this.#refuseSight(game, {
        kind: 'too-many-watched',
        most: LIMITS.watchedPerSocket,
      });
    const { rooms, store, pulse } = this.#club;
    const room = await rooms.enter(game).catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
    if (room && !this.#maySee(room, member)) rooms.leave(room);
    if (!room || !this.#maySee(room, member))
      return this.#refuseSight(game, { kind: 'no-such-game' });
    this.#rooms.set(game, room);
    await this.#follow(game);
    await room.admit(this.#outlet, seen);
    this.#callToMeet(room);
    const color = colorOf(room.match, member.id);
    if (!color || isOver(room.match)) return room.tellWhoIsAway();
    await store.write(
      async (db, tell) => {
        await arrive(db, {
          id: this.#id,
          gameId: game,
          color,
          serverId: pulse.serverId,
        });
        tell(topic('presence', game));
      },
      [game],
    );
  }

  /** Only for its one game in play, or a page would be sent back and forth. */
  #callToMeet(room: Room): void {
    if (
      this.#club.pulse.servers.length < 2 ||
      !this.#club.store.backend.isShared
    )
      return;
    const live = [...this.#rooms.values()].filter((it) => !isOver(it.match));
    if (live.length === 1 && live[0] === room)
      this.tell({ type: 'meet', key: room.meetingKey });
  }

  async #do(sent: Sent<'do'>, member: MemberRow): Promise<void> {
    const { game, id, seen, command } = sent;
    const room = this.#rooms.get(game);
    const color = room && colorOf(room.match, member.id);
    const done = (fact?: Denial) =>
      this.tell({
        type: 'done',
        game,
        id,
        denial: fact && englishOf(fact),
        fact,
      });
    if (!color) return done({ kind: 'not-a-player' });
    await room
      .obey({ id, seen, command, color, lag: this.#lag })
      .then(done, (error) =>
        error instanceof Refused
          ? done(error.fact)
          : this.tell({ type: 'unsent', game, id }),
      );
  }

  async #leave(game: string): Promise<void> {
    const room = this.#rooms.get(game);
    if (!room) return;
    this.#rooms.delete(game);
    this.#unfollow(game);
    room.watchers.delete(this.#outlet);
    this.#club.rooms.leave(room);
    const askerId = this.member?.id ?? '';
    const color = colorOf(room.match, askerId);
    if (color && hasAskedRematch(room.match, color))
      await this.#club.keepTrying(
        (db, tell) => endRequest(db, tell, { gameId: game, askerId }),
        [game],
      );
    if (!color || isOver(room.match)) return;
    await this.#club.keepTrying(
      async (db, tell) => {
        await depart(db, game, this.#id, this.#club.pulse.now());
        tell(topic('presence', game));
      },
      [game],
    );
  }

  async #leaveAll(): Promise<void> {
    this.#club.sockets.forget(this);
    for (const id of this.#followed.keys()) this.#unfollow(id);
    await Promise.all([...this.#rooms.keys()].map((game) => this.#leave(game)));
  }
}
