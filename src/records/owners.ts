// Which learner on this device each learner in a backup is. A name is no clue.
import { isUnbound, learnerOf, mayJoin } from './binding.ts';
import type { Holdings, Stored } from './holdings.ts';
import { newProfile, OWNED, type Profile, readAll } from './kinds.ts';

/** Someone in a backup, with all that is theirs. */
export interface Arrival {
  readonly profile: Profile;
  readonly records: Stored;
}

/** An unreadable profile is left as it is, but its id still takes records. */
export const learnersIn = (here: Holdings): Profile[] =>
  here.ids('profiles').map((id) => here.get('profiles', id) ?? newProfile(id));

export const idsOf = ({ id, aliases = [] }: Profile) => [id, ...aliases];

/** When it was made. Two learners may import one game, but not at one moment. */
function madeAt(record: object | undefined): unknown {
  const { at, addedAt, log } = Object(record);
  return at ?? addedAt ?? log?.[0]?.at;
}

/** Who here already holds some of their work. */
function holderOf({ records }: Arrival, here: Holdings): string | undefined {
  for (const name of OWNED) {
    for (const record of readAll(name, records[name] ?? [])) {
      const held = here.get(name, record.id);
      if (madeAt(record) !== undefined && madeAt(held) === madeAt(record))
        return held?.profileId;
    }
  }
  return undefined;
}

export const isBlank = ({ id, name }: Profile, here: Holdings): boolean =>
  !name && OWNED.every((kind) => here.ownedBy(kind, id).length === 0);

type Clue = (arrival: Arrival) => (learner: Profile) => boolean;

/** Whoever is left out is new. A surer clue is tried on everyone first. */
export function findOwners(
  arrivals: readonly Arrival[],
  here: Holdings,
  currentId: string,
): Map<Arrival, Profile> {
  const clues: Clue[] = [
    ({ profile }) =>
      (it) =>
        !!learnerOf(profile.member?.id, [it]),
    ({ profile }) =>
      (it) =>
        it.id === profile.id,
    ({ profile }) =>
      (it) =>
        idsOf(it).some((id) => idsOf(profile).includes(id)),
    (arrival) => {
      const holder = holderOf(arrival, here);
      return ({ id }) => id === holder;
    },
    ({ profile }) =>
      (it) => {
        if (it.id !== currentId || !isUnbound(it)) return false;
        if (isUnbound(profile) && arrivals.length === 1 && !profile.name)
          return true;
        const isAway = profile.isSignedOut || profile.isGuest;
        return isBlank(it, here) && !it.isGuest && !isAway;
      },
  ];
  const free = new Set(learnersIn(here));
  const owners = new Map<Arrival, Profile>();
  for (const clue of clues) {
    for (const arrival of arrivals.filter((it) => !owners.has(it))) {
      const owner = [...free]
        .filter((it) => mayJoin(it, arrival.profile))
        .find(clue(arrival));
      if (owner && free.delete(owner)) owners.set(arrival, owner);
    }
  }
  return owners;
}
