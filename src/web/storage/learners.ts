// Adding and removing the people who share this device.
import { database, OWNED_STORES } from './database.ts';
import { forgetGame } from './games.ts';
import { reloadProfile, switchTo } from './profile.ts';
import { newProfile } from './schemas.ts';

export async function addLearner(name: string): Promise<void> {
  const added = { ...newProfile(), name };
  await (await database()).add('profiles', added);
  switchTo(added.id);
}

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
  await reloadProfile();
}
