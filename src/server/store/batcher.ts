import { setTimeout as sleep } from 'node:timers/promises';

interface Waiting<In, Out> {
  readonly item: In;
  resolve(result: Out): void;
  reject(error: unknown): void;
}

/**
 * Does one batch at a time, of whatever came during the last. A commit costs
 * the same for one move as for fifty, so under load the cost of each falls.
 */
export class Batcher<In, Out> {
  readonly #most: number;
  readonly #run: (items: In[]) => Promise<Out[]>;
  readonly #paceMs: number;
  #waiting: Waiting<In, Out>[] = [];
  #draining: Promise<void> | undefined;

  /**
   * `run` gives a result for each item, in order. Those that it stops short of
   * lead the next batch. Starting no more than one in `paceMs` makes them larger.
   */
  constructor(most: number, run: (items: In[]) => Promise<Out[]>, paceMs = 0) {
    this.#paceMs = paceMs;
    this.#most = most;
    this.#run = run;
  }

  add(item: In): Promise<Out> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      const batch = this.#waiting.splice(0, this.#most);
      const next = performance.now() + this.#paceMs;
      let isFull = batch.length === this.#most;
      try {
        const results = await this.#run(batch.map(({ item }) => item));
        isFull ||= results.length < batch.length;
        this.#waiting.unshift(...batch.splice(results.length));
        for (const [i, { resolve }] of batch.entries())
          resolve(results[i] as Out);
      } catch (error) {
        // Those behind would wait out the same failure, a batch at a time.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)])
          reject(error);
      }
      const rest = next - performance.now();
      if (rest > 0 && !isFull) await sleep(rest);
    }
    this.#draining = undefined;
  }
}
