// Who is at the screen, and how they like the board.

import { newProfile, type Profile, read } from '../../records/kinds.ts';
import { addressOf } from '../host/root.ts';
import { createSignal } from '../host/signal.ts';
import { attempt } from './attempt.ts';
import { database, randomId, stored } from './database.ts';
import { forgetKeysOf, handTabOver } from './tab-memory.ts';
import { deviceTheme, keepThemes, showKeptTheme, showTheme } from './theme.ts';

export type Settings = Profile['settings'];

const CHOICE = 'adoube-learner-1';

/** A tab keeps its own learner; a new tab gets the one chosen last. */
const chosenId = () =>
  attempt(() => sessionStorage.getItem(CHOICE) ?? localStorage.getItem(CHOICE));

export const profile = createSignal(newProfile(randomId()));

/** Everyone on this device, the current learner too. */
export const learners = createSignal<readonly Profile[]>([]);

const profileStore = async () =>
  (await database()).transaction('profiles', 'readwrite');

/** Each learner starts with the theme that the whole device once had. */
function withTheme(learner: Profile, theme: string | null | undefined) {
  return theme
    ? { ...learner, settings: { theme, ...learner.settings } }
    : learner;
}

/** One transaction, so that two tabs never make two first profiles. */
async function load(): Promise<void> {
  const { store, done } = await profileStore();
  const [ids, records] = await Promise.all([
    store.getAllKeys(),
    store.getAll(),
  ]);
  const theme = deviceTheme();
  const writes: Promise<unknown>[] = [done];
  const isFirst = ids.length === 0;
  const all = (isFirst ? [profile.get().id] : ids).map((id, i) => {
    const found = isFirst ? profile.get() : read('profiles', records[i]);
    // An unreadable profile is left as it is, but its id still finds its games.
    if (!found) return newProfile(id);
    const learner = withTheme(found, theme);
    if (isFirst || theme) writes.push(store.put(learner));
    return learner;
  });
  await Promise.all(writes);
  const current = all.find(({ id }) => id === chosenId()) ?? all[0];
  // Nothing of a learner who was removed elsewhere may stay in the page.
  const isOusted = learners.get().length > 0 && !ids.includes(profile.get().id);
  if (isOusted) return startAfresh('/');
  if (current) profile.set(current);
  learners.set(all);
  keepThemes(all);
  // The tab's own learner may have been removed, in this tab or in another.
  const owner = attempt(() => sessionStorage.getItem(CHOICE));
  if (owner && owner !== profile.get().id) {
    handTabOver(owner, profile.get().id);
    forgetKeysOf(owner);
  }
  attempt(() => sessionStorage.setItem(CHOICE, profile.get().id));
}

/** Without storage, the profile lasts as long as the page. */
export const reloadProfile = (): Promise<void> => load().catch(() => undefined);

export const profileLoaded = reloadProfile();

/** Without storage, nobody is known to be gone. */
export const isRemoved = (id: string): boolean =>
  learners.get().length > 0 && learners.get().every((it) => it.id !== id);

const REMOVALS = 'adoube-removals';

export const tellOfRemoval = () =>
  new BroadcastChannel(REMOVALS).postMessage(0);

/** For a page, as it starts. */
export function followLearner(): void {
  showKeptTheme(chosenId());
  profile.subscribe(() => showTheme(profile.get().settings.theme));
  new BroadcastChannel(REMOVALS).addEventListener('message', reloadProfile);
  stored.addEventListener('removal', reloadProfile);
}

function startAfresh(path: string): void {
  history.pushState(null, '', addressOf(path));
  location.reload();
}

/** The page starts afresh, so that nothing of the last learner stays in it. */
export function switchTo(id: string, path = '/'): void {
  handTabOver(chosenId() ?? profile.get().id, id);
  attempt(() => {
    sessionStorage.setItem(CHOICE, id);
    localStorage.setItem(CHOICE, id);
  });
  startAfresh(path);
}

// Back may bring a whole page out of the browser's cache, with its learner in it.
globalThis.addEventListener?.('pageshow', ({ persisted }) => {
  if (persisted && (chosenId() ?? profile.get().id) !== profile.get().id)
    location.reload();
});

type Change = (profile: Profile) => Profile;

async function changeStored(id: string, change: Change): Promise<void> {
  const { store, done } = await profileStore();
  const kept = read('profiles', await store.get(id));
  await Promise.all([kept && store.put(change(kept)), done]);
}

function changeProfile(change: Change): void {
  const { id } = profile.get();
  profile.set(change(profile.get()));
  learners.set(learners.get().map((it) => (it.id === id ? profile.get() : it)));
  keepThemes(learners.get());
  changeStored(id, change).catch(() => undefined);
}

/** What this page changed last. A member's choices follow them. */
export const chosen = createSignal<Partial<Settings>>({});

export function changeSettings(changes: Partial<Settings>): void {
  changeProfile((it) => ({ ...it, settings: { ...it.settings, ...changes } }));
  chosen.set(changes);
}

export function rename(name: string): void {
  changeProfile((it) => ({ ...it, name }));
}

/** A backup holds every learner, whoever made it. Zero if there is none. */
export const lastBackupAt = (): number =>
  Math.max(
    ...[profile.get(), ...learners.get()].map((it) => it.backedUpAt ?? 0),
  );

export function noteBackup(): void {
  changeProfile((it) => ({ ...it, backedUpAt: Date.now() }));
}
