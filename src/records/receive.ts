// Merges what the club sends with what one learner has on a device.

import type { StoredRecord } from '../club/views.ts';
import { aliasOf, rootOf, stemOfCopies, tagOf, withRoot } from './aliases.ts';
import {
  buriedBy,
  type Deletion,
  deletionsOf,
  type Key,
  partsOfGame,
  stands,
  undone,
} from './deletion.ts';
import { stampOf } from './kind.ts';
import { type KindName, keyOf, type RecordOf, read } from './kinds.ts';
import { MERGES, merge, neverChanges } from './merges.ts';
import { incoming, readSent, standingOf, syncedKind } from './sync.ts';

export interface Receiver {
  readonly owner: string;
  /** The ids of the device's other learners. */
  readonly others: ReadonlySet<unknown>;
  /** The club's ids that the learner has other ids for. More may be added. */
  readonly aliases: Map<string, string>;
  readonly now: number;
  /** As they are stored, in the same order. */
  load(keys: readonly Key[]): Promise<readonly unknown[]>;
}

export interface Write {
  readonly name: KindName;
  readonly id: string;
  /** Missing if it is to go. From the club, it may be of a newer release. */
  readonly record?: object | undefined;
  /** Whether the club lacks it. */
  readonly isUnsent?: boolean;
}

interface Arrived {
  readonly name: KindName;
  readonly id: string;
  readonly body: object;
}

/** The few of a device's records that an arrival touches, and its changes to them. */
class Desk {
  readonly receiver: Receiver;
  readonly writes = new Map<string, Write>();
  readonly #stored = new Map<string, unknown>();

  constructor(receiver: Receiver) {
    this.receiver = receiver;
  }

  async load(keys: readonly Key[]): Promise<void> {
    const wanted = new Map(keys.map((key) => [keyOf(...key), key]));
    const fresh = [...wanted].filter(([key]) => !this.#stored.has(key));
    const records = await this.receiver.load(fresh.map(([, key]) => key));
    for (const [i, [key]] of fresh.entries()) this.#stored.set(key, records[i]);
  }

  at(name: KindName, id: string): unknown {
    return this.#stored.get(keyOf(name, id));
  }

  isAnothers(name: KindName, id: string): boolean {
    return this.receiver.others.has(stampOf(this.at(name, id)).profileId);
  }

  isOwn(name: KindName, id: string): boolean {
    return this.at(name, id) !== undefined && !this.isAnothers(name, id);
  }

  own<K extends KindName>(name: K, id: string): RecordOf<K> | undefined {
    return this.isOwn(name, id) ? read(name, this.at(name, id)) : undefined;
  }

  write({ name, id, record, isUnsent = false }: Write): void {
    const owned = record && { ...record, id, profileId: this.receiver.owner };
    this.#stored.set(keyOf(name, id), owned);
    this.writes.set(keyOf(name, id), { name, id, record: owned, isUnsent });
  }
}

/** A log's entries are never deleted, and have nothing to do with other records. */
const standsAlone = (name: KindName): boolean =>
  MERGES[name] === neverChanges && name !== 'mistakes';

/** A record, and all that decides its fate or shares it. */
function keysAround({ name, id }: Arrived): Key[] {
  if (standsAlone(name)) return [[name, id]];
  const root = rootOf(name, id);
  const deletions = [...deletionsOf(name, id), keyOf('games', root)];
  return [
    [name, id],
    ...partsOfGame(root),
    ...deletions.map((it): Key => ['deletions', it]),
    ...(name === 'deletions' ? buriedBy({ id }) : []),
  ];
}

/** Under the id that it has, or will have, on this device. */
function placed(desk: Desk, arrived: Arrived): Arrived {
  const { aliases, owner } = desk.receiver;
  const { name, id } = arrived;
  const root = rootOf(name, id);
  const isHeld = desk.isOwn('games', root) || desk.isOwn('trees', root);
  const keys: Key[] = isHeld ? [[name, id]] : keysAround(arrived);
  const isTaken = keys.some((key) => desk.isAnothers(...key));
  const alias = aliases.get(root) ?? (isTaken && aliasOf(root, owner));
  if (!alias) return arrived;
  if (!isHeld) aliases.set(root, alias);
  return { ...arrived, id: withRoot(name, id, () => alias) };
}

/** The same on any device, so that two which hold one version make one copy. */
function idOfCopy(id: string, record: object): string {
  const content = Object.entries({ ...record, id: '', profileId: '' }).sort();
  return stemOfCopies(id) + tagOf(JSON.stringify(content));
}

/** A played game takes its notes and review along. Notes alone become an analysis. */
function moveAside(desk: Desk, name: KindName, id: string, here: object) {
  const copy = idOfCopy(id, here);
  const keys: Key[] = name === 'games' ? partsOfGame(id) : [[name, id]];
  const isLoose = name === 'trees' && Object(here).origin === 'played';
  for (const [name] of keys.filter((key) => desk.isOwn(...key))) {
    const moved = Object(desk.at(name, id));
    const record = isLoose ? { ...moved, origin: 'analysis' } : moved;
    desk.write({ name, id: copy, record, isUnsent: true });
    desk.write({ name, id });
  }
}

/** Gives whether the club's version is to take its place. */
function givesWay(desk: Desk, { name, id, body }: Arrived): boolean {
  const [here, theirs] = [desk.own(name, id), readSent(name, body)];
  if (!here || !theirs) return false;
  const merged = merge(name, here, theirs);
  if (merged === 'both') moveAside(desk, name, id, here);
  if (merged === 'both' || merged === theirs) return true;
  if (standingOf(name, merged, theirs) === 'later')
    desk.write({ name, id, record: merged, isUnsent: true });
  return false;
}

/** An import has the same id each time, and may have been made afresh. */
function isImportedSince(desk: Desk, deletion: Deletion): boolean {
  return buriedBy(deletion).some(([name, id]) => {
    const tree = name === 'trees' ? desk.own(name, id) : undefined;
    return tree?.origin === 'imported' && tree.addedAt > deletion.at;
  });
}

/** If it is undone, the club needs again what it let go or turned away. */
function obey(desk: Desk, deletion: Deletion): void {
  const isOverruled = stands(deletion) && isImportedSince(desk, deletion);
  if (isOverruled) {
    const record = undone(deletion, desk.receiver.now);
    desk.write({ name: 'deletions', id: record.id, record, isUnsent: true });
  }
  const isUnsent = isOverruled || deletion.isUndone;
  for (const [name, id] of buriedBy(deletion)) {
    const record = isUnsent ? Object(desk.at(name, id)) : undefined;
    if (desk.isOwn(name, id)) desk.write({ name, id, record, isUnsent });
  }
}

function take(desk: Desk, arrived: Arrived): void {
  const { name, id, body } = arrived;
  const isBuried = deletionsOf(name, id).some((it) =>
    stands(desk.own('deletions', it)),
  );
  if (isBuried) return;
  if (desk.at(name, id) !== undefined && !givesWay(desk, arrived)) return;
  desk.write({ name, id, record: body });
  const deletion = name === 'deletions' ? desk.own(name, id) : undefined;
  if (deletion) obey(desk, deletion);
}

/**
 * Of two versions that went different ways, the club's keeps the id, and the
 * device's goes up as a copy. So only one side ever makes a copy.
 */
export async function receive(
  records: readonly StoredRecord[],
  receiver: Receiver,
): Promise<Write[]> {
  const sent = records.flatMap(({ store, id, body: text }) => {
    const [name, body] = [syncedKind(store), incoming(id, text)];
    return name && body ? { name, id, body } : [];
  });
  const desk = new Desk(receiver);
  await desk.load(sent.flatMap(keysAround));
  const arrivals = sent.map((it) => placed(desk, it));
  await desk.load(arrivals.flatMap(keysAround));
  for (const arrived of arrivals) take(desk, arrived);
  return [...desk.writes.values()];
}
