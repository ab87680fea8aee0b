// A backup: plain JSON, with a list for each kind of record.
import { parsePgn } from 'adoube/rules';
import { isSoundTournament } from '../club/tournament/schema.ts';
import { pgnOfRecord } from '../study/archive/played.ts';
import { isSoundSet } from '../teach/schema.ts';
import type { Stored } from './holdings.ts';
import { isNewer } from './kind.ts';
import { KIND_NAMES, KINDS, type KindName, LAYOUT, read } from './kinds.ts';

const FORMAT = 'adoube-backup';

/** A backup holds a layout, and the first was made of layout 2. */
const versionFor = (layout: number): number => Math.max(1, layout - 1);

const VERSION = versionFor(LAYOUT);

export interface Backup {
  readonly records: Required<Stored>;
  /** How many could not be read when it was made. */
  readonly unreadable: number;
}

export type BackupFault =
  | { readonly kind: 'foreign' | 'cut-short' | 'newer' | 'part-missing' }
  | {
      readonly kind: 'damaged';
      readonly of: KindName;
      /** Its place in its list, from 1. */
      readonly number: number;
    };

/** Making and reading ask the same, so that every backup can be restored. */
function opens(name: KindName, stored: unknown): boolean {
  if (name === 'games') {
    const game = read(name, stored);
    return !!game && pgnOfRecord(game) !== undefined;
  }
  if (name === 'trees') {
    const tree = read(name, stored);
    return !!tree && parsePgn(tree.pgn)[0]?.errors.length === 0;
  }
  if (name === 'sets') return isSoundSet(read(name, stored));
  if (name === 'tournaments')
    return isSoundTournament(read(name, stored)?.tournament);
  return !!read(name, stored);
}

/** What cannot be read is kept for a later release or a repair. */
export function makeBackup(stored: Stored, madeAt: number): string {
  const unreadable: unknown[] = [];
  const lists = KIND_NAMES.map((name) => {
    const sound: unknown[] = [];
    for (const record of stored[name] ?? [])
      (opens(name, record) ? sound : unreadable).push(record);
    return [name, sound];
  });
  const heading = { format: FORMAT, version: VERSION, madeAt };
  return JSON.stringify({
    ...heading,
    ...Object.fromEntries(lists),
    unreadable,
  });
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A fault, unless every record is sound. */
export function parseBackup(text: string): Backup | BackupFault {
  if (!text.slice(0, 200).includes(`"${FORMAT}"`)) return { kind: 'foreign' };
  const content = parsed(text);
  if (!content) return { kind: 'cut-short' };
  if (isNewer(content, VERSION)) return { kind: 'newer' };
  const { format, version, unreadable } = content;
  if (format !== FORMAT) return { kind: 'foreign' };
  if (typeof version !== 'number' || version < 1 || !Array.isArray(unreadable))
    return { kind: 'part-missing' };
  const records: Stored = {};
  for (const name of KIND_NAMES) {
    const list = version < versionFor(KINDS[name].since) ? [] : content[name];
    if (!Array.isArray(list)) return { kind: 'part-missing' };
    const bad = list.findIndex((record) => !opens(name, record));
    if (bad >= 0 && isNewer(list[bad], KINDS[name].version))
      return { kind: 'newer' };
    if (bad >= 0) return { kind: 'damaged', of: name, number: bad + 1 };
    records[name] = list;
  }
  return {
    records: records as Required<Stored>,
    unreadable: unreadable.length,
  };
}
