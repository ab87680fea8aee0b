// Two members who import one game give it one id, and a device has one place for
// each id. The second to bring it there keeps it under an alias, which never travels.
import { hashOf } from '../text/hash.ts';
import { targetOf } from './deletion.ts';
import { keyOf } from './kinds.ts';

const TAG = /~[0-9a-f]{8}/;

export const tagOf = (text: string): string =>
  hashOf(text).toString(16).padStart(8, '0');

export const aliasOf = (root: string, owner: string): string =>
  `${root}~${tagOf(owner)}`;

/** As the club knows it. */
export const withoutAlias = (id: string): string => id.replace(TAG, '');

/** A game's mistakes and its deletion have its id inside theirs. */
export function withRoot(
  name: string,
  id: string,
  change: (root: string) => string,
): string {
  if (name === 'mistakes') return id.replace(/^[^:]*/, change);
  if (name !== 'deletions') return change(id);
  const [kind, target] = targetOf({ id });
  return keyOf(kind, withRoot(kind, target, change));
}

export function rootOf(name: string, id: string): string {
  if (name === 'mistakes') return id.replace(/:.*/s, '');
  return name === 'deletions' ? rootOf(...targetOf({ id })) : id;
}

/** How the ids begin of the versions that have parted from this record. */
export const stemOfCopies = (id: string): string =>
  `${id.replace(/(~|-copy).*/s, '')}-copy-`;
