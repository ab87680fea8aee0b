// A write to IndexedDB is lost if the page closes before it commits. So a page
// that is closing notes its unwritten sets in localStorage, for the next to store.

import { type RecordOf, readAll } from '../../records/kinds.ts';
import { MERGES } from '../../records/merges.ts';
import { attempt } from './attempt.ts';
import { announce, randomId } from './database.ts';
import { changeOwn, currentId } from './owned.ts';

const PREFIX = 'adoube-unsaved-set-1:';

export function noteSet(set: RecordOf<'sets'>): void {
  const key = `${PREFIX}${set.id}:${set.profileId}`;
  attempt(() => localStorage.setItem(key, JSON.stringify(set)));
}

/** One that has been deleted stays so. One that has gone another way gets a copy. */
export async function recoverSets(): Promise<void> {
  const owner = await currentId();
  const notes = Object.entries<string>(localStorage).filter(
    ([key]) => key.startsWith(PREFIX) && key.endsWith(`:${owner}`),
  );
  if (notes.length === 0) return;
  const parsed = notes.map(([, text]) => attempt(() => JSON.parse(text)));
  await changeOwn(['sets'], async ({ get, put }) => {
    for (const noted of readAll('sets', parsed)) {
      const here = await get('sets', noted.id);
      const merged = here && MERGES.sets(here, noted);
      if (merged === 'both') put('sets', { ...noted, id: randomId() });
      else if (merged === noted) put('sets', noted);
    }
  });
  for (const [key] of notes) localStorage.removeItem(key);
  announce('work');
}
