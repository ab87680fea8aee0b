// Adding and removing the people who share this device.

import { toldApart } from '../../learner/namesakes.ts';
import {
  type Picture,
  rarestPicture,
  withPicture,
} from '../../learner/picture.ts';
import { type KindName, newProfile, readAll } from '../../records/kinds.ts';
import { database, OWNED_STORES, randomId } from './database.ts';
import { forgetGame } from './games.ts';
import { reloadProfile, tellOtherTabs } from './profile.ts';
import { forgetKeysOf } from './tab-memory.ts';

/** Gives their id. Another tab may have added a namesake, so it looks afresh. */
export async function addLearner(name: string, chosen?: Picture) {
  const { store, done } = (await database()).transaction(
    'profiles',
    'readwrite',
  );
  const others = readAll('profiles', await store.getAll());
  const added = withPicture(
    { ...newProfile(randomId()), ...(name && { name }) },
    chosen ?? rarestPicture(others),
  );
  await Promise.all([store.add(toldApart(added, others)), done]);
  await reloadProfile();
  return added.id;
}

export const countOwnedBy = (id: string, name: KindName): Promise<number> =>
  database()
    .then((it) => it.countFromIndex(name, 'profileId', id))
    .catch(() => 0);

/** With all that is theirs, or not at all. */
export async function removeLearner(id: string): Promise<void> {
  const change = (await database()).transaction(
    ['profiles', ...OWNED_STORES],
    'readwrite',
  );
  const emptied = OWNED_STORES.map(async (name) => {
    const store = change.objectStore(name);
    const keys = await store.index('profileId').getAllKeys(id);
    await Promise.all(keys.map((key) => store.delete(key)));
    return name === 'games' ? keys : [];
  });
  const [games] = await Promise.all([
    Promise.all(emptied),
    change.objectStore('profiles').delete(id),
    change.done,
  ]);
  games.flat().forEach(forgetGame);
  forgetKeysOf(id);
  tellOtherTabs();
  await reloadProfile();
}
