// A break in play, as a page sees it: whose it is, and what it does to the clocks.
import type { Clock } from 'adoube/rules';
import { createSignal } from '../../play/signal.ts';
import type { OutageNews } from '../match/messages.ts';

/** What a look at the club's health came to. */
export type Probe = 'up' | 'down' | 'silent' | 'offline';

export type Break =
  /** The club's time is given back; the device's own is not. */
  | { readonly kind: 'club' | 'own' | 'unsure'; readonly from: number }
  | { readonly kind: 'given-back'; readonly ms: number }
  | { readonly kind: 'ran-on' };

/** A shorter one is over before anyone has read of it. */
const NOTICED_MS = 3000;
const TOLD_MS = 20_000;

export class Breaks {
  /** The one that is on, or has just ended. */
  readonly latest = createSignal<Break | undefined>(undefined);
  #outage: Required<OutageNews> | undefined;
  #wasUp = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get #present() {
    const latest = this.latest.get();
    return latest && 'from' in latest ? latest : undefined;
  }

  /** The socket is lost, and was last known to be whole at `from`. */
  begin(from: number): void {
    if (!this.#present) this.#set({ kind: 'unsure', from });
  }

  /** A club that answers once may only just have come back. */
  judge(probe: Probe, now: number): void {
    const present = this.#present;
    const isOwn = probe === 'offline' || (probe === 'up' && this.#wasUp);
    this.#wasUp = probe === 'up';
    if (!present) return;
    // What has run on stays run.
    const from = present.kind === 'own' ? now : present.from;
    if (isOwn) this.#set({ kind: 'own', from: present.from });
    else if (probe === 'down') this.#set({ kind: 'club', from });
    else if (probe === 'silent' && present.kind === 'own')
      this.#set({ kind: 'unsure', from });
  }

  /** Each ping says how the club stands. */
  hear(outage: OutageNews | undefined, now: number): void {
    const present = this.#present;
    const known = this.#outage;
    const { from = 0, to } = outage ?? {};
    this.#wasUp = false;
    if (to) this.#outage = { from, to };
    if (outage && !to) this.#set({ kind: 'club', from });
    else if (!present) return;
    else if (to && to > present.from && to !== known?.to)
      this.#set({ kind: 'given-back', ms: to - from });
    else if (now - present.from > NOTICED_MS) this.#set({ kind: 'ran-on' });
    else this.#set(undefined);
  }

  /** The time that a clock has been running for nothing, and has yet to get back. */
  owed({ since }: Clock, now: number): number {
    const present = this.#present;
    const end = present && present.kind !== 'own' ? present.from : now;
    const { from = 0, to = 0 } = this.#outage ?? {};
    const past = Math.min(to, end) - Math.max(from, since);
    return Math.max(0, past) + Math.max(0, now - Math.max(end, since));
  }

  #set(next: Break | undefined): void {
    clearTimeout(this.#timer);
    this.latest.set(next);
    if (next && !('from' in next))
      this.#timer = setTimeout(() => this.latest.set(undefined), TOLD_MS);
  }
}
