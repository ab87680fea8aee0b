// Who is at the screen, and how they like the board.

import { rarestPicture, withPicture } from '../../learner/picture.ts';
import { newProfile, type Profile, read } from '../../records/kinds.ts';
import { whoHasTab, withMembership } from '../../records/presence.ts';
import { createSignal } from '../host/signal.ts';
import { startAfresh } from '../host/start-afresh.ts';
import { CARD_PATH, CLUB_PATH } from '../routes.ts';
import { attempt } from './attempt.ts';
import { database, randomId, stored } from './database.ts';
import { MEMBERSHIP, membershipOf } from './kept-membership.ts';
import { forgetKeysOf, handTabOver } from './tab-memory.ts';
import { deviceTheme, keepThemes, showKeptTheme, showTheme } from './theme.ts';

export type Settings = Profile['settings'];

const CHOICE = 'adoube-learner-1';

const tabsChoice = () => attempt(() => sessionStorage.getItem(CHOICE));

/** Whoever was chosen last, in any tab. */
export const devicesChoice = () => attempt(() => localStorage.getItem(CHOICE));

const chosenId = () => tabsChoice() ?? devicesChoice();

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

/** One transaction, so that two tabs never make two first profiles, or two guests. */
async function readLearners() {
  const { store, done } = await profileStore();
  const [ids, records] = await Promise.all([
    store.getAllKeys(),
    store.getAll(),
  ]);
  const theme = deviceTheme();
  const writes: Promise<unknown>[] = [done];
  const all = ids.map((id, i) => {
    const found = read('profiles', records[i]);
    const learner = withMembership(
      withTheme(found ?? newProfile(id), theme),
      membershipOf(id),
      ids.length > 1,
    );
    // An unreadable profile is left as it is, but its id still finds its games.
    if (found && learner !== found) writes.push(store.put(learner));
    return learner;
  });
  let current = whoHasTab(all, tabsChoice(), devicesChoice());
  if (!current) {
    const blank = newProfile(randomId());
    current = all[0]
      ? withPicture({ ...blank, isGuest: true }, rarestPicture(all))
      : withTheme(blank, theme);
    all.push(current);
    writes.push(store.put(current));
  }
  await Promise.all(writes);
  return { all, current };
}

/** How often this page has changed its learner's profile. */
let edits = 0;

async function load(): Promise<void> {
  const [isRunning, editsBefore] = [learners.get().length > 0, edits];
  const { all, current } = await readLearners();
  // What was read would take back a choice that has been made meanwhile.
  if (edits !== editsBefore) return load();
  // Nothing of the last learner may stay in the page.
  if (isRunning && current.id !== profile.get().id) return leave();
  profile.set(current);
  learners.set(all);
  keepThemes(all);
  const owner = tabsChoice();
  if (owner && owner !== current.id) {
    handTabOver(owner, current.id);
    if (isRemoved(owner)) forgetKeysOf(owner);
  }
  attempt(() => sessionStorage.setItem(CHOICE, current.id));
}

/** Without storage, the profile lasts as long as the page. */
export const reloadProfile = (): Promise<void> => load().catch(() => undefined);

export const profileLoaded = reloadProfile();

/** Without storage, nobody is known to be gone. */
export const isRemoved = (id: string): boolean =>
  learners.get().length > 0 && learners.get().every((it) => it.id !== id);

const CHANGES = 'adoube-removals';

/** After learners have been added, bound or removed. */
export const tellOtherTabs = () => new BroadcastChannel(CHANGES).postMessage(0);

/** For a page, as it starts. */
export function followLearner(): void {
  showKeptTheme(chosenId());
  profile.subscribe(() => showTheme(profile.get().settings.theme));
  new BroadcastChannel(CHANGES).addEventListener('message', reloadProfile);
  stored.addEventListener('removal', reloadProfile);
  addEventListener('storage', ({ key }) => {
    if (key === CHOICE || key?.startsWith(MEMBERSHIP)) void reloadProfile();
  });
  // Back may bring a whole page out of the browser's cache, with its learner in it.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && (chosenId() ?? profile.get().id) !== profile.get().id)
      void startAfresh();
  });
}

/** The learner no longer has this tab. A card that has just been scanned goes on. */
export function leave(): void {
  const onward = profile.get().member ? CLUB_PATH : '/';
  void startAfresh(location.pathname.endsWith(CARD_PATH) ? undefined : onward);
}

/** For this tab, and for any that is opened later. */
export function choose(id: string): void {
  handTabOver(chosenId() ?? profile.get().id, id);
  attempt(() => {
    sessionStorage.setItem(CHOICE, id);
    localStorage.setItem(CHOICE, id);
  });
}

export function switchTo(id: string, path = '/'): void {
  choose(id);
  void startAfresh(path);
}

type Change = (profile: Profile) => Profile;

async function changeStored(id: string, change: Change): Promise<void> {
  const { store, done } = await profileStore();
  const kept = read('profiles', await store.get(id));
  await Promise.all([kept && store.put(change(kept)), done]);
}

function changeProfile(change: Change): void {
  const { id } = profile.get();
  edits++;
  profile.set(change(profile.get()));
  learners.set(learners.get().map((it) => (it.id === id ? profile.get() : it)));
  keepThemes(learners.get());
  changeStored(id, change).catch(() => undefined);
}

export function changeSettings(changes: Partial<Settings>): void {
  changeProfile((it) => ({ ...it, settings: { ...it.settings, ...changes } }));
}

export function rename(name: string): void {
  changeProfile((it) => ({ ...it, name, isGuest: false }));
}

/** A backup holds every learner, whoever made it. Zero if there is none. */
export const lastBackupAt = (): number =>
  Math.max(
    ...[profile.get(), ...learners.get()].map((it) => it.backedUpAt ?? 0),
  );

export function noteBackup(): void {
  changeProfile((it) => ({ ...it, backedUpAt: Date.now() }));
}
