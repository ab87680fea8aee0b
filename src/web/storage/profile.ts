// Whose games these are, and how they like the board.

import { createSignal } from '../ui/signal.ts';
import { database, randomId } from './database.ts';
import { DEFAULT_SETTINGS, type Profile, profileSchema } from './schemas.ts';

export type Settings = Pick<
  Profile['settings'],
  'dots' | 'sound' | 'knowsMoves' | 'hidesRatings'
>;

const newProfile = (id = randomId()): Profile => ({
  version: 1,
  id,
  settings: DEFAULT_SETTINGS,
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
  const changed = change(stored.data ?? newProfile(first?.key));
  await Promise.all([(stored.success || !first) && store.put(changed), done]);
  return changed;
}

export const profile = createSignal(newProfile());

/** Without storage, the profile lasts as long as the page. */
export const reloadProfile = (): Promise<void> =>
  changeStored((it) => it).then(profile.set, () => undefined);

export const profileLoaded = reloadProfile();

function changeProfile(change: (profile: Profile) => Profile): void {
  profile.set(change(profile.get()));
  changeStored(change).catch(() => undefined);
}

export function changeSettings(changes: Partial<Settings>): void {
  changeProfile((it) => ({ ...it, settings: { ...it.settings, ...changes } }));
}

export function noteBackup(): void {
  changeProfile((it) => ({ ...it, backedUpAt: Date.now() }));
}
