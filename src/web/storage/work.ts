// What a learner has done on this device, and its passing to another learner.

import { type Picture, withPicture } from '../../learner/picture.ts';
import { withoutAlias } from '../../records/aliases.ts';
import { mayJoin } from '../../records/binding.ts';
import { stampOf } from '../../records/kind.ts';
import { OWNED, type Profile, read, readAll } from '../../records/kinds.ts';
import { MERGES } from '../../records/merges.ts';
import { idsOf } from '../../records/owners.ts';
import { timeOf } from '../../records/sync.ts';
import { attempt } from './attempt.ts';
import { announce, database, OWNED_STORES } from './database.ts';
import { gamesRecovered } from './games.ts';
import { reloadProfile, tellOtherTabs } from './profile.ts';
import { forgetKeysOf } from './tab-memory.ts';

const WORK = OWNED.filter((it) => it !== 'choices');

export async function hasWork(learner: string): Promise<boolean> {
  await gamesRecovered;
  const stores = await database();
  const counts = WORK.map((it) =>
    stores.countFromIndex(it, 'profileId', learner),
  );
  return (await Promise.all(counts)).some((count) => count > 0);
}

export async function clubGamesOf(learner: string): Promise<string[]> {
  const stores = await database();
  const games = await stores.getAllFromIndex('games', 'profileId', learner);
  return readAll('games', games)
    .filter(({ seats }) =>
      Object.values(seats).some((it) => it.kind === 'member'),
    )
    .map(({ id }) => id);
}

/** Enough for someone to know it again. */
export async function workOf(learner: string) {
  const stores = await database();
  const all = (name: (typeof OWNED)[number]) =>
    stores.getAllFromIndex(name, 'profileId', learner);
  const steps = readAll('progress', await all('progress'));
  const games = [...(await all('games')), ...(await all('trees'))];
  const [practice, sets] = [await all('practice'), await all('sets')];
  const tournaments = await all('tournaments');
  const times = [steps, games, practice, sets, tournaments].flat().map(timeOf);
  return {
    /** The latest first. */
    steps: [...new Set(steps.sort((a, b) => b.at - a.at).map((it) => it.step))],
    games: new Set(games.map((it) => stampOf(it).id)).size,
    practice: practice.length,
    sets: sets.length,
    tournaments: tournaments.length,
    at: times.reduce((a, b) => Math.max(a, b), 0),
  };
}

/** A setting that `to` has chosen stays. */
function joined(to: Profile, from: Profile, picture: Picture): Profile {
  const merged = MERGES.profiles(to, from);
  const [, ...aliases] = new Set([...idsOf(to), ...idsOf(from)]);
  const learner = { ...(merged === 'both' ? to : merged), aliases };
  return withPicture(learner, picture);
}

const begin = async () =>
  (await database()).transaction(['profiles', ...OWNED_STORES], 'readwrite');

async function moveIn(
  change: Awaited<ReturnType<typeof begin>>,
  name: (typeof OWNED_STORES)[number],
  from: string,
  to: string,
): Promise<unknown> {
  const store = change.objectStore(name);
  const index = store.index('profileId');
  const [theirs, own] = [
    await index.getAllKeys(from),
    await index.getAllKeys(to),
  ];
  const drop = (ids: string[]) =>
    Promise.all(ids.map((id) => store.delete(id)));
  // What is no record is worked out or fetched again, and all is sent again.
  if (!OWNED.some((it) => it === name)) return drop([...theirs, ...own]);
  // The club's copy of a record that `from` held came under an alias.
  const moved = new Set(theirs);
  await drop(own.filter((id) => moved.has(withoutAlias(id))));
  const records = await index.getAll(from);
  return Promise.all(
    records.map((it) => store.put({ ...Object(it), profileId: to })),
  );
}

/** Such as an exercise under way. `to` gets only what they lack. */
function passKeysOn(from: string, to: string): void {
  attempt(() => {
    for (const [key, value] of Object.entries<string>(localStorage)) {
      if (key.endsWith(`:${from}`))
        localStorage[key.slice(0, -from.length) + to] ??= value;
    }
  });
  forgetKeysOf(from);
}

interface Passing {
  readonly from: string;
  readonly to: string;
  readonly picture: Picture;
  /** Asked of both as they are stored, since another tab may have changed them. */
  mayPass(from: Profile, to: Profile): boolean;
}

/** Makes one learner of two, all at once or not at all. */
export async function passWork(passing: Passing): Promise<void> {
  await gamesRecovered;
  const change = await begin();
  const profiles = change.objectStore('profiles');
  const from = read('profiles', await profiles.get(passing.from));
  const to = read('profiles', await profiles.get(passing.to));
  if (!from || !to || !mayJoin(from, to) || !passing.mayPass(from, to)) return;
  const moves = OWNED_STORES.map((name) =>
    moveIn(change, name, from.id, to.id),
  );
  await Promise.all([
    ...moves,
    profiles.put(joined(to, from, passing.picture)),
    profiles.delete(from.id),
    change.done,
  ]);
  passKeysOn(from.id, to.id);
  tellOtherTabs();
  await reloadProfile();
  announce('arrival');
  announce('work');
}
