// A device's records in memory, and the changes that merging makes to them.

import { buriedBy, stands, undone } from './deletion.ts';
import { stampOf } from './kind.ts';
import {
  type KindName,
  keyOf,
  kindOf,
  type RecordOf,
  read,
  readAll,
} from './kinds.ts';
import { merge } from './merges.ts';

/** As they are stored: readable or not. */
export type Stored = Partial<Record<KindName, readonly unknown[]>>;

export interface Edit {
  readonly name: KindName;
  readonly id: string;
  /** Missing if it is to go. */
  readonly record?: RecordOf<KindName>;
}

export class Holdings {
  readonly #stores = new Map<string, Map<string, unknown>>();
  readonly #edits = new Map<string, Edit>();

  constructor(stored: Stored) {
    for (const [name, records] of Object.entries(stored))
      for (const it of records) this.#store(name).set(`${stampOf(it).id}`, it);
  }

  #store(name: string): Map<string, unknown> {
    const store = this.#stores.get(name) ?? new Map();
    this.#stores.set(name, store);
    return store;
  }

  get edits(): Edit[] {
    return [...this.#edits.values()];
  }

  has(name: KindName, id: string): boolean {
    return this.#store(name).has(id);
  }

  get<K extends KindName>(name: K, id: string): RecordOf<K> | undefined {
    return read(name, this.#store(name).get(id));
  }

  ids(name: KindName): string[] {
    return [...this.#store(name).keys()];
  }

  ownedBy<K extends KindName>(name: K, owner: string): RecordOf<K>[] {
    const all = [...this.#store(name).values()];
    const own = all.filter((it) => stampOf(it).profileId === owner);
    return readAll(name, own);
  }

  put<K extends KindName>(name: K, record: RecordOf<K>): void {
    const { id } = record;
    this.#store(name).set(id, record);
    this.#edits.set(keyOf(name, id), { name, id, record });
  }

  delete(name: KindName, id: string): void {
    this.#store(name).delete(id);
    this.#edits.set(keyOf(name, id), { name, id });
  }

  /**
   * Gives the id that the record now has. Another learner's record keeps its id,
   * as an unreadable one does.
   */
  merge<K extends KindName>(name: K, record: RecordOf<K>): string {
    const { id, profileId } = record;
    const kind = kindOf(name);
    if (!this.has(name, id)) {
      this.put(name, record);
      return id;
    }
    const here = this.get(name, id);
    const isOwn = here?.profileId === profileId;
    const isAnothers = !isOwn && this.has('profiles', `${here?.profileId}`);
    const merged = here && !isAnothers ? merge(name, here, record) : 'both';
    // The same id each time, so that a second restore finds the first's copy.
    if (merged === 'both')
      return kind.isCopied
        ? this.merge(name, { ...record, id: `${id}-copy` })
        : id;
    if (merged !== here || !isOwn) this.put(name, { ...merged, profileId });
    return id;
  }

  /** Merges one learner's records. A game that comes back is no longer deleted. */
  mergeAll(records: Stored, profileId: string, now: number): void {
    const moved = new Map<string, string>();
    for (const [name, stored] of Object.entries(records) as Sections) {
      for (const record of readAll(name, stored)) {
        const { isOfGame } = kindOf(name);
        const id = (isOfGame && moved.get(record.id)) || record.id;
        const settled = this.merge(name, { ...record, id, profileId });
        if (isOfGame && settled !== id) moved.set(record.id, settled);
      }
    }
    for (const deletion of this.ownedBy('deletions', profileId)) {
      if (stands(deletion)) this.#reconsider(deletion, now);
    }
  }

  #reconsider(deletion: RecordOf<'deletions'>, now: number): void {
    const back = buriedBy(deletion).filter(
      ([name, id]) => this.get(name, id)?.profileId === deletion.profileId,
    );
    // A review is nothing without its game. A mistake was the other side's, and
    // no backup makes it the learner's again.
    if (back.some(([name]) => name !== 'reviews' && name !== 'mistakes'))
      this.put('deletions', undone(deletion, now));
    else for (const [name, id] of back) this.delete(name, id);
  }
}

type Sections = [KindName, readonly unknown[]][];
