// Finding or making the learner that a member is. `records/binding.ts` decides.

import { nameOfLearner } from '../../learner/learner.ts';
import { toldApart } from '../../learner/namesakes.ts';
import { rarestPicture, withPicture } from '../../learner/picture.ts';
import { isUnbound, learnerOf, mayJoin } from '../../records/binding.ts';
import { newProfile, type Profile, readAll } from '../../records/kinds.ts';
import { freeName } from '../../text/names.ts';
import { database, randomId } from './database.ts';
import { tellOtherTabs } from './profile.ts';

/** Empty, for a card that the club has yet to see. */
export interface Identity {
  readonly id?: string | undefined;
  readonly name?: string | undefined;
  readonly className?: string | null | undefined;
}

/** One transaction, so that two tabs never make two learners for one member. */
async function changeOne<T extends Profile | undefined>(
  find: (all: Profile[]) => T,
): Promise<T> {
  const { store, done } = (await database()).transaction(
    'profiles',
    'readwrite',
  );
  const changed = find(readAll('profiles', await store.getAll()));
  await Promise.all([changed && store.put(changed), done]);
  tellOtherTabs();
  return changed;
}

/** A pupil goes by the teacher's name for them, and their class tells them apart. */
function boundTo(
  who: Identity,
  learner: Profile,
  all: readonly Profile[],
): Profile {
  const { id, name, className } = who;
  const bound = { ...learner, member: { id, className }, isSignedOut: false };
  if (!mayJoin(learner, bound)) throw new TypeError('They are another member');
  const others = all.filter((it) => it.id !== learner.id);
  if (!name) return toldApart(bound, others);
  if (className) return { ...bound, name };
  if (learner.member?.id) return bound;
  return { ...bound, name: freeName(name, others.map(nameOfLearner)) };
}

function newcomerAmong(all: readonly Profile[]): Profile {
  return withPicture(newProfile(randomId()), rarestPicture(all));
}

/**
 * Their own learner, or else the `vacant` one, or else a new one. The learner
 * who is `offered` may be they, and so is no namesake yet.
 */
export const seat = (who: Identity, vacant?: string, offered?: string) =>
  changeOne((all) => {
    const learner =
      learnerOf(who.id, all) ??
      all.find((it) => it.id === vacant && isUnbound(it)) ??
      newcomerAmong(all);
    const known = all.filter(({ id }) => id !== offered);
    return boundTo(who, learner, known);
  });

function changeLearner(
  id: string,
  change: (learner: Profile, all: Profile[]) => Profile,
) {
  return changeOne((all) => {
    const learner = all.find((it) => it.id === id);
    return learner && change(learner, all);
  });
}

/** With what the club has now said of them. */
export const identify = (learner: string, who: Identity) =>
  changeLearner(learner, (it, all) => ({
    ...boundTo(who, it, all),
    isSignedOut: it.isSignedOut,
  }));

/** For a card that turned out to be nobody's. */
export const release = (learner: string) =>
  changeLearner(learner, ({ member, ...rest }) =>
    member?.id ? { ...rest, member } : { ...rest, isSignedOut: false },
  );

/** Makes them a learner for good, and no guest, under a name that is nobody else's. */
export const settle = (learner: string) =>
  changeLearner(learner, (it, all) =>
    toldApart(
      { ...it, isGuest: false },
      all.filter(({ id }) => id !== learner),
    ),
  );
