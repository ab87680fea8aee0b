// What everyone in a class asks for is worked out once for each change.
import { editionOf } from '../store/editions.ts';
import type { Db } from '../store/tables.ts';
import { pause } from '../store/turns.ts';

const KEPT_MS = 60_000;

interface Entry {
  /** Until it is begun, it will do for anyone. */
  edition: number;
  readonly value: Promise<unknown>;
}

const shelves = new WeakMap<Db, Map<string, Entry>>();

/**
 * What `build` gives, never from before the latest write that told of the class.
 * One is built at a time, and all who ask meanwhile share the next. They go on
 * one by one, since each has an answer to write out.
 */
export async function shared<T>(
  db: Db,
  classId: string,
  key: string,
  build: () => Promise<T>,
): Promise<T> {
  const edition = await editionOf(db, classId);
  const shelf = shelves.get(db) ?? new Map<string, Entry>();
  const name = `${classId} ${key}`;
  const last = shelf.get(name);
  if (last && last.edition >= edition)
    return last.value.finally(pause) as Promise<T>;

  const value = Promise.allSettled([last?.value]).then(async () => {
    entry.edition = await editionOf(db, classId);
    return build();
  });
  const entry: Entry = { edition: Infinity, value };
  shelves.set(db, shelf.set(name, entry));
  if (!last) forgetLater(shelf, name);
  value.catch(() => shelf.get(name) === entry && shelf.delete(name));
  return value.finally(pause);
}

/** By its name alone: a timer that held each value would keep a minute's worth alive. */
function forgetLater(shelf: Map<string, Entry>, name: string): void {
  setTimeout(() => shelf.delete(name), KEPT_MS).unref();
}
