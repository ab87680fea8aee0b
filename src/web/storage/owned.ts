import type * as z from 'zod/mini';
import { database, type OwnedStore } from './database.ts';
import { learners, profile, profileLoaded } from './profile.ts';
import { ownerOf, readable } from './schemas.ts';

/** The current learner's records in a store, readable or not. */
export async function ownedIn(store: OwnedStore): Promise<unknown[]> {
  await profileLoaded;
  return (await database()).getAllFromIndex(
    store,
    'profileId',
    profile.get().id,
  );
}

/** The readable ones, the oldest first. Rejects if storage is unavailable. */
export async function readHistory<T extends { at: number }>(
  store: OwnedStore,
  schema: z.ZodMiniType<T>,
): Promise<T[]> {
  return readable(await ownedIn(store), schema).sort((a, b) => a.at - b.at);
}

/** The same, but without storage there are none. */
export const historyIn: typeof readHistory = (store, schema) =>
  readHistory(store, schema).catch(() => []);

/** Whether a record belongs to someone else on this device. */
export function isAnothers(record: unknown): boolean {
  const owner = ownerOf(record);
  return (
    owner !== profile.get().id && learners.get().some(({ id }) => id === owner)
  );
}
