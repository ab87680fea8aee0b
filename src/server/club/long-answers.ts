// An answer of megabytes is written out in pieces, between other people's moves.
import { Readable } from 'node:stream';
import { pause } from '../store/turns.ts';
import { batchesOf } from './batches.ts';

const LETTERS_AT_ONCE = 100_000;
const ITEMS_AT_ONCE = 50;

const inside = (value: unknown) => JSON.stringify(value).slice(1, -1);

async function* piecesOf(value: unknown): AsyncGenerator<string> {
  if (typeof value === 'string') {
    yield '"';
    // Half of a surrogate pair is written as an escape, and read back whole.
    for (let from = 0; from < value.length; from += LETTERS_AT_ONCE) {
      await pause();
      yield inside(value.slice(from, from + LETTERS_AT_ONCE));
    }
    yield '"';
  } else if (Array.isArray(value)) {
    let before = '[';
    for (const some of batchesOf(value, ITEMS_AT_ONCE)) {
      await pause();
      yield before + inside(some);
      before = ',';
    }
    yield value.length > 0 ? ']' : '[]';
  } else yield JSON.stringify(value);
}

async function* fieldsOf(answer: object): AsyncGenerator<string> {
  const fields = Object.entries(answer).filter(([, it]) => it !== undefined);
  yield '{';
  for (const [i, [name, value]] of fields.entries()) {
    yield `${i > 0 ? ',' : ''}${JSON.stringify(name)}:`;
    yield* piecesOf(value);
  }
  yield '}';
}

/** The same JSON as `JSON.stringify` stands for. Its own lists and texts are cut up. */
export const jsonStreamOf = (answer: object): Readable =>
  Readable.from(fieldsOf(answer), { objectMode: false });
