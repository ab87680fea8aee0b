// Long work behind the scenes. Any server may do it, and may stop at any point.
import { setTimeout as sleep } from 'node:timers/promises';
import { carryResultsOver } from './boards.ts';
import { digestAll } from './digests/digests.ts';
import { clearRemains } from './remains.ts';
import type { Rooms } from './rooms.ts';
import type { Services } from './services.ts';

/** A deletion is answered by then, and its remains are cleared afterwards. */
const CLEARING_MS = 3000;

export class Chores {
  readonly #club: Services & { readonly rooms: Rooms };
  #isStopped = false;
  #carrying: Promise<void> | undefined;
  #digesting: Promise<void> | undefined;
  #clearing = Promise.resolve();
  readonly #goesOn = () => !this.#isStopped;

  constructor(club: Services & { readonly rooms: Rooms }) {
    this.#club = club;
  }

  start(): void {
    const { store, rooms, onTrouble } = this.#club;
    const aside = { store: store.aside, rooms };
    this.#carrying = carryResultsOver(aside, this.#goesOn).catch(onTrouble);
    this.lookForWork();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([this.#carrying, this.#digesting, this.#clearing]);
  }

  lookForWork(): void {
    if (this.#isStopped) return;
    const { store, onTrouble } = this.#club;
    this.#digesting ??= digestAll(store.aside, this.#goesOn)
      .catch(onTrouble)
      .finally(() => {
        this.#digesting = undefined;
      });
    void this.clearUp();
  }

  clearUp(): Promise<void> {
    const { store, onTrouble } = this.#club;
    this.#clearing = this.#clearing
      .then(() => clearRemains(store.aside, this.#goesOn))
      .catch(onTrouble);
    return Promise.race([
      this.#clearing,
      sleep(CLEARING_MS, undefined, { ref: false }),
    ]);
  }
}
