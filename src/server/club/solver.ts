import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  type Color,
  type MateVerdict,
  makeFen,
  type Position,
} from 'adoube/rules';

/** One thread, started when first needed, that takes a question at a time. */
export class Solver {
  readonly #file: string;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(file: string) {
    this.#file = file;
  }

  canMate(position: Position, color: Color): Promise<MateVerdict> {
    const answer = this.#queue.then(() => this.#ask(makeFen(position), color));
    this.#queue = answer.catch(() => this.stop());
    return answer;
  }

  async stop(): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #ask(fen: string, color: Color): Promise<MateVerdict> {
    this.#worker ??= new Worker(this.#file);
    this.#worker.postMessage({ fen, color });
    const [verdict] = await once(this.#worker, 'message');
    return verdict;
  }
}
