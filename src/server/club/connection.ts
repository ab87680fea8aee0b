// One page's socket: who it is, and whether it is still there.

import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { LIMITS, PING_MS, PROTOCOL, SILENCE_MS } from '../../club/limits.ts';
import {
  CLOSED,
  type ClientMessage,
  clientMessage,
  type ServerMessage,
} from '../../club/match/messages.ts';
import type { ClubRefusal } from '../../club/refusals.ts';
import type { MemberRow } from '../store/tables.ts';
import { pause } from '../store/turns.ts';
import type { Club } from './club.ts';
import { classesTaughtBy, memberWithToken } from './members.ts';
import { Outlet } from './outlet.ts';
import { closeWith } from './refused.ts';
import { hashOf } from './secrets.ts';
import { type Sent, Watching } from './watching.ts';

const RATE_WINDOW_MS = 10_000;
/** A round trip that was measured so lately need not be again. */
const LAG_KEEPS_MS = 10_000;
const PROMPT_MS = 1000;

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
  readonly #outlet: Outlet;
  readonly #socket: WebSocket;
  readonly #club: Club;
  readonly #timer = setInterval(() => this.#look(), PING_MS);
  /** Once it has said hello. */
  #watching: Watching | undefined;
  #tokenHash = '';
  #queue = Promise.resolve();
  #isClosed = false;
  #heardAt = Date.now();
  #pingedAt = 0;
  #pongedAt = 0;
  #lag = 0;
  #window = { from: 0, messages: 0 };

  constructor(socket: WebSocket, wire: Writable, club: Club) {
    this.#outlet = new Outlet(socket, wire);
    this.#socket = socket;
    this.#club = club;
    socket.on('message', (data) => this.#hear(data));
    socket.once('close', () => {
      clearInterval(this.#timer);
      this.#isClosed = true;
      this.#inTurn(async () => {
        club.sockets.forget(this);
        await this.#watching?.leaveAll();
      });
    });
  }

  tell(message: ServerMessage): void {
    this.#outlet.tell(message);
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

  /** A command and its prompt answer show both ends that the other is there. */
  #putOffPing(): void {
    const now = Date.now();
    if (now - this.#heardAt < PROMPT_MS && now - this.#pongedAt < LAG_KEEPS_MS)
      this.#timer.refresh();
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
      this.#pongedAt = this.#heardAt;
    } else this.#inTurn(async () => this.#isClosed || this.#answer(message));
  }

  async #answer(message: ClientMessage): Promise<void> {
    const watching = this.#watching;
    if (message.type === 'hello' && !watching) await this.#greet(message);
    else if (!watching) this.close(CLOSED.invalid, { kind: 'no-hello' });
    else if (message.type === 'watch') await watching.watch(message);
    else if (message.type === 'unwatch') await watching.leave(message.game);
    else if (message.type === 'do') {
      await watching.do(message, this.#lag);
      this.#putOffPing();
    }
  }

  async #identify(): Promise<void> {
    await pause();
    const { db } = this.#club.store;
    const member = await memberWithToken(db, this.#tokenHash);
    if (!member) return this.close(CLOSED.signedOut, { kind: 'signed-out' });
    const classIds = member.classId
      ? [member.classId]
      : (await classesTaughtBy(db, member.id)).map(({ id }) => id);
    this.#club.sockets.enrol(this, classIds);
    await this.#watching?.enrol(classIds);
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
    this.#watching = new Watching(this.#club, this.#outlet, member);
    await this.#watching.follow(member.id);
    // News of the token's end reaches this socket only from now on.
    await this.#identify();
    this.#heardAt = Date.now();
    this.ping();
  }
}
