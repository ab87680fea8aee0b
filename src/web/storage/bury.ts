// Deleting a record so that it stays deleted on a member's other devices.
import { deletionOf, stands, undone } from '../../records/deletion.ts';
import type { Stamp } from '../../records/kind.ts';
import { type KindName, keyOf } from '../../records/kinds.ts';
import type { Change } from './change.ts';

type Owned = Omit<Stamp, 'version'>;

export async function bury(
  { get, put, remove }: Change,
  name: KindName,
  { id, profileId = '' }: Owned,
  now = Date.now(),
): Promise<void> {
  const last = await get('deletions', keyOf(name, id));
  remove(name, id);
  put('deletions', { ...deletionOf(name, id, last, now), profileId });
}

/** For a record that is back. The club would else not take it. */
export async function unbury(
  { get, put }: Change,
  name: KindName,
  { id, profileId }: Owned,
): Promise<void> {
  const deletion = await get('deletions', keyOf(name, id));
  if (stands(deletion) && deletion.profileId === profileId)
    put('deletions', undone(deletion, Date.now()));
}

export async function isBuried({ get }: Change, { id, profileId }: Owned) {
  const deletion = await get('deletions', keyOf('games', id));
  return stands(deletion) && deletion.profileId === profileId;
}
