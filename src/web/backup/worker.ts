// The Worker that makes and restores backups, so that the page stays quick.
import { expose } from 'comlink';
import type { GameRecord } from '../../play/record.ts';
import { makeBackup, parseBackup } from '../../records/backup.ts';
import { stampOf } from '../../records/kind.ts';
import { KIND_NAMES } from '../../records/kinds.ts';
import { restore } from '../../records/restore.ts';
import { speak } from '../../words/language.ts';
import { readText } from '../host/read-text.ts';
import { change } from '../storage/change.ts';
import { database } from '../storage/database.ts';

/** `unsaved` are the games that a full storage would not take. */
async function backUp(unsaved: GameRecord[]): Promise<Blob> {
  const snapshot = (await database()).transaction(KIND_NAMES);
  const lists = KIND_NAMES.map(async (name) => [
    name,
    await snapshot.objectStore(name).getAll(),
  ]);
  const stored = Object.fromEntries(await Promise.all(lists));
  const isFresh = (it: unknown) =>
    unsaved.every(({ id }) => id !== stampOf(it).id);
  const games = [...unsaved, ...stored.games.filter(isFresh)];
  const text = makeBackup({ ...stored, games }, Date.now());
  return new Blob([text], { type: 'application/json' });
}

/** One transaction: all of the backup is merged, or none of it. */
async function restoreFile(file: File, currentId: string) {
  const backup = parseBackup(await readText(file));
  if ('kind' in backup) return backup;
  return change(currentId, KIND_NAMES, async ({ everything, apply }) => {
    const device = { stored: await everything(), currentId, now: Date.now() };
    const { edits, restored } = restore(backup, device);
    apply(edits);
    return restored;
  });
}

const jobs = { speak, backUp, restoreFile };

export type Jobs = typeof jobs;

expose(jobs);
