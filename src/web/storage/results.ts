// The results that the learner's rating rests on. They are only ever added.
import type { RatedResult } from '../../rating/rating.ts';
import { database } from './database.ts';
import { profile, profileLoaded } from './profile.ts';
import { resultSchema } from './schemas.ts';

/** In the order of play. */
export async function loadResults(): Promise<RatedResult[]> {
  await profileLoaded;
  const stored = await database()
    .then((it) => it.getAllFromIndex('results', 'profileId', profile.get().id))
    .catch((): unknown[] => []);
  return stored
    .flatMap((it) => resultSchema.safeParse(it).data ?? [])
    .sort((a, b) => a.at - b.at);
}
