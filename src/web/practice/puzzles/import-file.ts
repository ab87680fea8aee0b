// Reads a Lichess CSV piece by piece, so that its size does not matter.
import { CsvError, parse } from 'csv-parse/browser/esm';
import type { Puzzle } from '../../../course/puzzles/puzzle.ts';
import { CSV } from '../../../course/puzzles/rows.ts';
import {
  type Filter,
  Sieve,
  type Tally,
} from '../../../course/puzzles/sieve.ts';

export interface Shelf {
  ids(): Promise<Iterable<string>>;
  add(puzzles: readonly Puzzle[]): Promise<void>;
}

/** `share` is how much of the file has been read. All that is counted is saved. */
export type OnProgress = (tally: Tally, share: number) => unknown;

const CHUNK_BYTES = 2 ** 18;

const PACKED =
  'It is packed, or is not text. Lichess’s download ends in .zst: unpack it first, with 7-Zip or “zstd -d”, and choose the .csv inside.';
const FOREIGN =
  'It is not a file of Lichess puzzles: no row has an id, a position, moves and a rating that can be read.';

const bytesOf = (file: Blob, from: number, to: number) =>
  file
    .slice(from, to)
    .arrayBuffer()
    .catch(() =>
      Promise.reject(new Error('It could not be opened as a file.')),
    );

/** A quotation mark left open would swallow the good rows after its own. */
const balanced = (text: string) =>
  text.includes('"')
    ? text.replace(/.+/g, (line) =>
        line.split('"').length % 2 ? line : line.replaceAll('"', ''),
      )
    : text;

/** Each ends with a whole line, if there is one in it. */
async function* chunksOf(file: Blob) {
  // Windows PowerShell writes what it unpacks as UTF-16.
  const mark = new Uint8Array(await bytesOf(file, 0, 2));
  const decoder = new TextDecoder(`${mark}` === '255,254' ? 'utf-16' : 'utf-8');
  let rest = '';
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    const end = Math.min(file.size, at + CHUNK_BYTES);
    const text =
      rest + decoder.decode(await bytesOf(file, at, end), { stream: true });
    if (at === 0 && text.slice(0, 1000).includes('\0')) throw new Error(PACKED);
    const cut = (end < file.size && text.lastIndexOf('\n') + 1) || text.length;
    rest = text.slice(cut);
    yield { text: balanced(text.slice(0, cut)), share: end / file.size };
  }
}

const brokenAfter = (line: number) =>
  new Error(
    `It cannot be read past line ${line}: the next row has a misplaced quotation mark, or is over ${CSV.max_record_size.toLocaleString('en')} characters.`,
  );

/** Rejects, with the cause in words, if it cannot go on. What was kept stays. */
export async function importFile(
  file: Blob,
  filter: Filter,
  shelf: Shelf,
  onProgress: OnProgress,
): Promise<void> {
  const sieve = new Sieve(filter, await shelf.ids());
  const found: Puzzle[] = [];
  let line = 0;
  const parser = parse({
    ...CSV,
    on_record(cells: string[], { lines }) {
      line = lines;
      const puzzle = sieve.take(cells, lines);
      if (puzzle) found.push(puzzle);
      return null;
    },
  });
  const ended = new Promise((resolve) =>
    parser.on('end', resolve).on('error', resolve).resume(),
  );

  async function save(outcome: unknown, share: number): Promise<void> {
    if (found.length > 0) await shelf.add(found.splice(0));
    await onProgress(sieve.tally, share);
    if (outcome instanceof CsvError && !sieve.hasHadEnough)
      throw sieve.tally.rows === sieve.tally.faulty
        ? new Error(FOREIGN)
        : brokenAfter(line);
  }

  for await (const { text, share } of chunksOf(file)) {
    await save(await new Promise((done) => parser.write(text, done)), share);
    if (sieve.hasHadEnough) break;
  }
  if (!sieve.hasHadEnough && file.size > 0) {
    parser.end();
    await save(await ended, 1);
  }
  if (sieve.isForeign) throw new Error(FOREIGN);
  if (sieve.tally.rows === 0)
    throw new Error('It is empty: there is no puzzle in it.');
}
