// A member's socket, seen from the page. It dials again whenever it is cut.

import { createSignal } from '../../play/signal.ts';
import { PROTOCOL, SILENCE_MS } from '../limits.ts';
import {
  CLOSED,
  type ClientMessage,
  type ServerMessage,
} from '../match/messages.ts';
import { type ClubRefusal, tellHeard } from '../refusals.ts';
import { Breaks, type Probe } from './breaks.ts';

export interface Wire {
  send(text: string): void;
  close(): void;
}

interface WireEvents {
  open(): void;
  message(text: string): void;
  close(code: number, reason: string): void;
}

export interface LinkHost {
  /** A balancer may choose the server by the `key`. */
  dial(events: WireEvents, key: string | undefined): Wire;
  now(): number;
  random(): number;
  /** Whether no screen waits on the socket, so that it may dial seldom. */
  isPatient?(): boolean;
  /** Asks after the club's health by another way than the socket. */
  probe?(): Promise<Probe>;
}

export interface LinkState {
  /** Only `signed-out` and `outdated` are for good. */
  readonly status: 'dialling' | 'open' | 'lost' | 'signed-out' | 'outdated';
  /** In words, where the server gave one. */
  readonly reason?: string;
}

/** `open` comes after every fresh start: what was missed must be asked for. */
export type News = ServerMessage | { readonly type: 'open' };

const FIRST_WAIT_MS = 250;
/** Within the grace that the server gives after an outage. */
const LONGEST_WAIT_MS = 1500;
const PATIENT_WAIT_MS = 15_000;
const WAIT_AT_LIMIT_MS = 10_000;

export class Link {
  readonly state = createSignal<LinkState>({ status: 'dialling' });
  readonly breaks = new Breaks();
  readonly #token: string;
  readonly #host: LinkHost;
  readonly #listeners = new Set<(news: News) => void>();
  #wire: Wire | undefined;
  /** Dialled with a new key. It takes over once the club has answered on it. */
  #nextWire: Wire | undefined;
  #key: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #offset = 0;
  #heardAt: number | undefined;
  #closingFor: ClubRefusal | undefined;

  constructor(token: string, host: LinkHost) {
    this.#token = token;
    this.#host = host;
  }

  /** The server's time. */
  readonly now = (): number => this.#host.now() + this.#offset;

  get isOpen(): boolean {
    return this.state.get().status === 'open';
  }

  listen(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Nothing is kept for later: the sender hears `open`, and sends again. */
  send(message: ClientMessage): void {
    if (this.isOpen) this.#wire?.send(JSON.stringify(message));
  }

  open(): void {
    this.#wire = this.#dial();
    this.#after(SILENCE_MS, () => this.#lose());
  }

  close(): void {
    const wires = [this.#wire, this.#nextWire];
    this.#wire = undefined;
    this.#nextWire = undefined;
    clearTimeout(this.#timer);
    for (const wire of wires) wire?.close();
  }

  /** Dials now, if it has yet to or is waiting to. */
  wake(): void {
    const { status } = this.state.get();
    if (!this.#wire && (status === 'dialling' || status === 'lost'))
      this.open();
  }

  /** Hangs up until it is woken. */
  rest(): void {
    this.close();
    if (this.isOpen) this.state.set({ status: 'dialling' });
  }

  #dial(): Wire {
    const token = this.#token;
    const hello = { type: 'hello', protocol: PROTOCOL, token, syncs: true };
    const events: WireEvents = {
      open: () => wire.send(JSON.stringify(hello)),
      message: (text) => {
        if (wire === this.#wire) this.#hear(JSON.parse(text));
        else if (wire === this.#nextWire) this.#changeOver(JSON.parse(text));
      },
      close: (code, reason) => wire === this.#wire && this.#lose(code, reason),
    };
    const wire = this.#host.dial(events, this.#key);
    return wire;
  }

  /** Play goes on over the old wire meanwhile, and stays there if the new one fails. */
  #meet(key: string): void {
    if (key === this.#key) return;
    this.#key = key;
    this.#nextWire?.close();
    this.#nextWire = this.#dial();
  }

  #changeOver(message: ServerMessage): void {
    if (message.type !== 'ping') return;
    const old = this.#wire;
    this.#wire = this.#nextWire;
    this.#nextWire = undefined;
    old?.close();
    this.#hear(message);
    this.#tell({ type: 'open' });
  }

  #after(ms: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, ms);
  }

  #hear(message: ServerMessage): void {
    this.#after(SILENCE_MS, () => this.#lose());
    if (message.type === 'ping') this.#answerPing(message);
    else if (message.type === 'closing') this.#closingFor = message.fact;
    else if (message.type === 'meet') this.#meet(message.key);
    else this.#tell(message);
    this.#heardAt = this.now();
  }

  #answerPing({ now, lag, outage }: ServerMessage & { type: 'ping' }): void {
    this.#offset = now + (lag >> 1) - this.#host.now();
    this.#wire?.send(JSON.stringify({ type: 'pong' }));
    this.breaks.hear(outage, now);
    if (this.isOpen) return;
    this.#failures = 0;
    this.state.set({ status: 'open' });
    this.#tell({ type: 'open' });
  }

  #tell(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }

  /** With no `code`, it fell silent some while ago. */
  async #noteBreak(code: number | undefined): Promise<void> {
    const { kind } = this.#closingFor ?? {};
    const heardAt = code === undefined && this.isOpen && this.#heardAt;
    this.breaks.begin(heardAt || this.now());
    if (kind === 'stopping' || kind === 'unavailable')
      return this.breaks.judge('down', this.now());
    if (this.#host.isPatient?.()) return;
    const probe = await this.#host.probe?.();
    if (probe && !this.isOpen) this.breaks.judge(probe, this.now());
  }

  #lose(code?: number, english = ''): void {
    void this.#noteBreak(code);
    const reason = tellHeard(this.#closingFor, english);
    this.#closingFor = undefined;
    this.close();
    if (code === CLOSED.signedOut || code === CLOSED.outdated) {
      const status = code === CLOSED.outdated ? 'outdated' : 'signed-out';
      this.state.set({ status, reason });
      return;
    }
    const longest = this.#host.isPatient?.()
      ? PATIENT_WAIT_MS
      : LONGEST_WAIT_MS;
    const wait =
      code === CLOSED.limit
        ? WAIT_AT_LIMIT_MS
        : Math.min(longest, FIRST_WAIT_MS * 2 ** this.#failures++);
    // Spread out, so that a whole class does not dial at one moment.
    this.#after(wait * (1 - this.#host.random() / 2), () => this.open());
    this.state.set({ status: 'lost', reason });
  }
}
