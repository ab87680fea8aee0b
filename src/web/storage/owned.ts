import { database, type OwnedStore } from './database.ts';
import { profile, profileLoaded } from './profile.ts';

/** The current learner's records in a store, readable or not. */
export async function ownedIn(store: OwnedStore): Promise<unknown[]> {
  await profileLoaded;
  return (await database()).getAllFromIndex(
    store,
    'profileId',
    profile.get().id,
  );
}
