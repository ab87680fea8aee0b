// What a member's devices and the club send each other, and what each keeps.

import type { SentRecord } from '../club/calls/records.ts';
import { stampOf } from './kind.ts';
import {
  KIND_NAMES,
  KINDS,
  type KindName,
  kindOf,
  read,
  written,
} from './kinds.ts';
import { merge } from './merges.ts';

export const SYNCED = KIND_NAMES.filter((name) => KINDS[name].syncs);

/** A page that names no kinds has layout 3, and was made for these alone. */
export const SYNCED_AT_FIRST: readonly KindName[] = [
  'games',
  'results',
  'mistakes',
  'progress',
  'practice',
];

export const syncedKind = (store: string): KindName | undefined =>
  SYNCED.find((name) => name === store);

/** Each kind has its own name for it. */
export function timeOf(record: unknown): number {
  const { at, seenAt, addedAt } = Object(record);
  return Number(at ?? seenAt ?? addedAt) || 0;
}

/** It travels without its owner, whose id differs on each device. */
export function outgoing(
  store: KindName,
  stored: unknown,
): SentRecord | undefined {
  const record = read(store, stored);
  return record && sendable(store, record);
}

/** For a record that needs no checking. */
export function sendable<K extends KindName>(
  store: K,
  record: NonNullable<ReturnType<typeof read<K>>>,
): SentRecord | undefined {
  if (!kindOf(store).syncs?.(record)) return undefined;
  const { profileId: _, ...own } = written(store, record);
  return {
    store,
    id: record.id,
    at: timeOf(record),
    body: JSON.stringify(own),
  };
}

/** Whoever reads a record checks it, so one from a newer release is kept too. */
export function incoming(id: string, body: string): object | undefined {
  try {
    const record = JSON.parse(body);
    return stampOf(record).id === id ? record : undefined;
  } catch {
    return undefined;
  }
}

/** A tree cannot be read without an owner, though it travels with none. */
export const readSent = (name: KindName, sent: unknown) =>
  read(name, { profileId: '', ...Object(sent) });

/**
 * What one version is beside another. They have `parted` if each has something
 * that the other lacks. One that cannot be read neither gives way nor displaces.
 */
export function standingOf(name: KindName, sent: unknown, held: unknown) {
  const [theirs, here] = [readSent(name, sent), readSent(name, held)];
  const merged = theirs && here ? merge(name, here, theirs) : here;
  if (merged === here) return 'no-news';
  return merged === theirs ? 'later' : 'parted';
}
