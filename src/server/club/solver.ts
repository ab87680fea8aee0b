import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Jobs } from './solver-worker.ts';

/** One thread, started when first needed, that takes a job at a time. */
export class Solver {
  readonly #file: string;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(file: string) {
    this.#file = file;
  }

  run<Job extends keyof Jobs>(
    job: Job,
    ...given: Parameters<Jobs[Job]>
  ): Promise<ReturnType<Jobs[Job]>> {
    const answer = this.#queue.then(async () => {
      this.#worker ??= new Worker(this.#file);
      this.#worker.postMessage([job, given]);
      const [outcome] = await once(this.#worker, 'message');
      return outcome;
    });
    this.#queue = answer.catch(() => this.stop());
    return answer;
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }
}
