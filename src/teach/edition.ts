// Tells whether a copy of a set is still the same as the set.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { OwnSet } from './set.ts';

/** A copy may have its keys in another order. */
const inOrder = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(
        Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)),
      )
    : value;

export function editionOf({ title, items }: OwnSet): string {
  // A warning that is dismissed changes nothing for a pupil.
  const asked = items.map((it) => ({ ...it, dismissed: undefined }));
  const text = JSON.stringify([title, asked], inOrder);
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);
}
