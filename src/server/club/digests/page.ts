import type { GameFaults } from '../../../club/reports/commonest.ts';
import type { StoredRecord } from '../../../club/views.ts';
import { type KindName, type RecordOf, read } from '../../../records/kinds.ts';
import type { Db } from '../../store/tables.ts';

interface Reading<K extends KindName> {
  readonly id: string;
  /** Nothing, if it is damaged or from a newer release. */
  readonly record: RecordOf<K> | undefined;
}

/** What was found in games, by their records' bodies. */
export type Replays = Map<string, GameFaults | null>;

/** Some of a pupil's records, the first come first. One that changes comes again. */
export interface Page {
  readings<K extends KindName>(kind: K): readonly Reading<K>[];
  /** Only those that can be read. */
  news<K extends KindName>(kind: K): readonly RecordOf<K>[];
  /** The digest may be asked for after this one. */
  readonly isLast: boolean;
  readonly replays: Replays;
}

export interface Digest {
  readonly kinds: readonly KindName[];
  readonly tables: readonly (
    | 'tries'
    | 'themeTries'
    | 'reports'
    | 'solvedPuzzles'
    | 'gists'
  )[];
  /** Inside a write. No record may make it throw, or its pupil could send no more. */
  add(db: Db, memberId: string, page: Page): Promise<void>;
}

/** A restored backup may hold anything. */
export function readingOf<K extends KindName>(kind: K, body: string) {
  try {
    return read(kind, JSON.parse(body));
  } catch {
    return undefined;
  }
}

export function pageOf(
  rows: readonly StoredRecord[],
  isLast: boolean,
  replays: Replays,
): Page {
  const all = rows.map(({ store, id, body }) => ({
    store,
    id,
    record: readingOf(store as KindName, body),
  }));
  const readings = <K extends KindName>(kind: K) =>
    all.filter(({ store }) => store === kind) as readonly Reading<K>[];
  return {
    readings,
    news: <K extends KindName>(kind: K) =>
      readings(kind).flatMap(({ record }) => (record ? [record] : [])),
    isLast,
    replays,
  };
}
