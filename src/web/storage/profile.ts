// Whose games these are, and how they like the board.
import * as z from 'zod/mini';
import { createSignal } from '../ui/signal.ts';
import { database, randomId } from './database.ts';

const profileSchema = z.looseObject({
  version: z.literal(1),
  id: z.string(),
  settings: z.looseObject({
    dots: z.boolean(),
    sound: z.boolean(),
    knowsMoves: z.optional(z.boolean()),
  }),
});

export type Profile = z.infer<typeof profileSchema>;
export type Settings = Pick<
  Profile['settings'],
  'dots' | 'sound' | 'knowsMoves'
>;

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
  const changed = change(stored.data ?? newProfile(first?.key));
  await Promise.all([(stored.success || !first) && store.put(changed), done]);
  return changed;
}

export const profile = createSignal(newProfile());

/** Without storage, the profile lasts as long as the page. */
export const profileLoaded: Promise<void> = changeStored((it) => it).then(
  profile.set,
  () => undefined,
);

export function changeSettings(changes: Partial<Settings>): void {
  const change = (it: Profile): Profile => ({
    ...it,
    settings: { ...it.settings, ...changes },
  });
  profile.set(change(profile.get()));
  changeStored(change).catch(() => undefined);
}
