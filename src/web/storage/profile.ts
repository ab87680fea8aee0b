// Whose games these are, and how they like the board.
import * as z from 'zod/mini';
import { database, randomId } from './database.ts';

const profileSchema = z.looseObject({
  version: z.literal(1),
  id: z.string(),
  settings: z.looseObject({ dots: z.boolean(), sound: z.boolean() }),
});

export type Profile = z.infer<typeof profileSchema>;
export type Settings = Pick<Profile['settings'], 'dots' | 'sound'>;

const newProfile = (id = randomId()): Profile => ({
  version: 1,
  id,
  settings: { dots: true, sound: true },
});

/** One transaction, so that two tabs never make two profiles. */
async function changeStored(change: (profile: Profile) => Profile) {
  const { store, done } = (await database()).transaction(
    'profiles',
    'readwrite',
  );
  const first = await store.openCursor();
  const stored = profileSchema.safeParse(first?.value);
  // An unreadable profile is left as it is, but its id still finds its games.
  const profile = change(stored.data ?? newProfile(first?.key));
  await Promise.all([(stored.success || !first) && store.put(profile), done]);
  return profile;
}

const listeners = new Set<() => void>();
let current = newProfile();

/** Without storage, the profile lasts as long as the page. */
export const profileLoaded: Promise<void> = changeStored((it) => it).then(
  (profile) => {
    current = profile;
  },
  () => undefined,
);

export const currentProfile = (): Profile => current;

export function watchProfile(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function changeSettings(changes: Partial<Settings>): void {
  const change = (profile: Profile): Profile => ({
    ...profile,
    settings: { ...profile.settings, ...changes },
  });
  current = change(current);
  for (const listener of listeners) listener();
  changeStored(change).catch(() => undefined);
}
