// Stores what the club has sent, and tells the learner's pages.
import type { StoredRecord } from '../../../club/views.ts';
import type { KindName } from '../../../records/kinds.ts';
import { receive, type Write } from '../../../records/receive.ts';
import { SYNCED } from '../../../records/sync.ts';
import type { Change } from '../change.ts';
import { announce } from '../database.ts';
import { markOf } from '../marks.ts';
import { profile } from '../profile.ts';
import type { Cursor } from './cursor.ts';

const tabs = new BroadcastChannel('adoube-arrivals');

function announceFor(profileId: unknown): void {
  if (profileId === profile.get().id) announce('arrival');
}

tabs.addEventListener('message', ({ data }) => announceFor(data));

export function tellOfArrival(profileId: string): void {
  announceFor(profileId);
  tabs.postMessage(profileId);
}

const LESSONS: readonly KindName[] = ['progress'];

/** A page reads its lessons while the rest is being written, unless they are locked too. */
export const kindsTouchedBy = (records: readonly StoredRecord[]) =>
  SYNCED.filter(
    (name) =>
      !LESSONS.includes(name) ||
      records.some(
        ({ store, id }) => store === name || id.startsWith(`${name}/`),
      ),
  );

/** Adds to `cursor` any alias that it makes. The caller stores that. */
export async function keep(
  change: Change,
  { profileId: owner, aliases }: Cursor,
  records: readonly StoredRecord[],
): Promise<Write[]> {
  const others = new Set(await change.store('profiles').getAllKeys());
  others.delete(owner);
  const writes = await receive(records, {
    owner,
    others,
    aliases,
    now: Date.now(),
    load: (keys) =>
      Promise.all(keys.map(([name, id]) => change.store(name).get(id))),
  });
  const marks = writes.filter(({ isUnsent }) => isUnsent);
  for (const { name, id, record } of writes)
    record
      ? change.putAsItIs(name, { ...record, id })
      : change.remove(name, id);
  await Promise.all(
    marks.map((it) =>
      change.store('unsent').put(markOf(owner, it.name, it.id)),
    ),
  );
  return writes;
}
