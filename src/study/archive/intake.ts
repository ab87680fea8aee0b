// Takes a file's games in, so that a learner has one of each.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { PgnGame } from 'adoube/rules';
import { type Fate, Tally } from './import-report.ts';
import { treeToKeep } from './import-tree.ts';
import {
  hasLostLetters,
  isRecoded,
  keyOfReading,
  mends,
  movesWrittenIn,
  type Reading,
} from './rereading.ts';
import {
  contentOf,
  isUntouched,
  REREAD,
  type SavedTree,
  TREE_VERSION,
} from './saved-tree.ts';
import { printOf } from './stored-pgn.ts';

/** What a learner has already. */
export interface Collection {
  readonly profileId: string;
  readonly trees: readonly SavedTree[];
  /** The PGN of each game that they played. */
  readonly played: readonly string[];
  /** The ids of everyone's trees. */
  readonly taken: Iterable<string>;
}

/** Enough for a few moves, with a clock time after each. */
const LINES_AFTER_ERROR = 8;

export class Intake {
  readonly #tally = new Tally();
  readonly report = this.#tally.report;
  readonly #profileId: string;
  readonly #taken: Set<string>;
  readonly #prints: Set<string>;
  /** Earlier imports that a game of this file may be another reading of. */
  readonly #rivals = new Map<string, Set<SavedTree>>();
  readonly #text: string;
  readonly #now: number;
  #lines: string[] | undefined;

  constructor(here: Collection, text: string, now: number) {
    this.#profileId = here.profileId;
    this.#taken = new Set(here.taken);
    this.#text = text;
    this.#now = now;
    const saved = here.trees.flatMap(({ pgn, original }) => [
      pgn,
      original ?? pgn,
    ]);
    this.#prints = new Set(
      [...new Set([...saved, ...here.played])].map(printOf),
    );
    for (const tree of here.trees.filter(isUntouched)) {
      const key = keyOfReading(tree);
      this.#rivals.set(key, (this.#rivals.get(key) ?? new Set()).add(tree));
    }
  }

  /** What to store for a game, if anything. */
  take(game: PgnGame): SavedTree | undefined {
    const tree = treeToKeep(game);
    if (!tree) return void this.#tally.count(game, 'skipped');
    const reading = { ...contentOf(tree), ...this.#faultIn(game) };
    const print = printOf(reading.pgn);
    const [fate, replaced] = this.#fateOf(reading, print);
    const number = this.#tally.count(game, fate, replaced?.heading);
    this.#prints.add(print);
    if (fate === 'duplicate') return undefined;
    // The list shows the newest first, and a file's games in their order.
    const { id = this.#freeId(print), addedAt = this.#now - number / 1000 } =
      replaced ?? {};
    const edits: SavedTree['edits'] = replaced
      ? { [REREAD]: (replaced.edits[REREAD] ?? 0) + 1 }
      : {};
    const history = { origin: 'imported', addedAt, edits } as const;
    const ids = { id, profileId: this.#profileId };
    return { version: TREE_VERSION, ...ids, ...history, ...reading };
  }

  #fateOf(reading: Reading, print: string): [Fate, SavedTree?] {
    if (this.#prints.has(print)) return ['duplicate'];
    const rivals = this.#rivals.get(keyOfReading(reading)) ?? new Set();
    for (const rival of rivals) {
      if (mends(rival, reading)) return ['duplicate'];
      if (!mends(reading, rival) && !isRecoded(reading, rival)) continue;
      if (hasLostLetters(reading) && !hasLostLetters(rival) && !rival.unread)
        return ['duplicate'];
      rivals.delete(rival);
      this.#prints.delete(printOf(rival.pgn));
      return ['replaced', rival];
    }
    return ['added'];
  }

  #faultIn({ errors, isBrokenOff }: PgnGame): Pick<Reading, 'unread'> {
    const error = errors.at(-1);
    if (!error) return {};
    if (!isBrokenOff) return { unread: [] };
    this.#lines ??= this.#text.split(/\r\n|\r|\n/);
    const from = error.line - 1;
    const lines = this.#lines.slice(from, from + LINES_AFTER_ERROR);
    const rest = lines.join('\n').slice(error.column - 1);
    return { unread: movesWrittenIn(rest.slice(0, 1000)) };
  }

  /** The same on every device, unless another learner has the game too. */
  #freeId(print: string): string {
    let id = bytesToHex(sha256(utf8ToBytes(print)).subarray(0, 12));
    while (this.#taken.has(id)) id += '-copy';
    this.#taken.add(id);
    return id;
  }
}
