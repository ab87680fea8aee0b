// Merges a backup with what is here. Restoring it again changes nothing.

import { toldApart } from '../learner/namesakes.ts';
import { pictureOf, withPicture } from '../learner/picture.ts';
import type { Backup } from './backup.ts';
import { isUnbound } from './binding.ts';
import { stands } from './deletion.ts';
import { dropDoubles } from './doubles.ts';
import { type Edit, Holdings, type Stored } from './holdings.ts';
import { stampOf } from './kind.ts';
import {
  KIND_NAMES,
  type KindName,
  keyOf,
  newProfile,
  OWNED,
  type Profile,
  readAll,
  written,
} from './kinds.ts';
import { MERGES } from './merges.ts';
import {
  type Arrival,
  findOwners,
  idsOf,
  isBlank,
  learnersIn,
} from './owners.ts';
import { isPupil } from './presence.ts';

export interface Device {
  readonly stored: Stored;
  readonly currentId: string;
  readonly now: number;
}

export interface Restored {
  /** Those who are new to this device. */
  readonly learners: readonly Profile[];
  /** How many records came, or gave way to a later version. */
  readonly counts: Partial<Record<KindName, number>>;
  /** A played game and its notes count as one. */
  readonly games: number;
  /** How many of them had been deleted. */
  readonly undeleted: number;
  readonly unreadable: number;
}

/** Whatever names nobody in the backup goes to its first learner, but to no member. */
function arrivalsIn({ records }: Backup, currentId: string): Arrival[] {
  const [first = newProfile(currentId), ...others] = readAll(
    'profiles',
    records.profiles,
  );
  function ownerOf(record: unknown): Profile {
    const { profileId = 'stray' } = stampOf(record);
    const owner = [first, ...others].find(({ id }) => id === profileId);
    if (owner || isUnbound(first)) return owner ?? first;
    const stray = newProfile(profileId);
    others.push(stray);
    return stray;
  }
  for (const name of OWNED) records[name].forEach(ownerOf);
  return [first, ...others].map((profile) => ({
    profile,
    records: Object.fromEntries(
      OWNED.map((name) => [
        name,
        records[name].filter((it) => ownerOf(it) === profile),
      ]),
    ),
  }));
}

const isSomeone = ({ profile, records }: Arrival): boolean =>
  !profile.isGuest || Object.values(records).some((it) => it.length > 0);

function join(here: Holdings, owner: Profile, theirs: Profile): Profile {
  // A default picture follows the id, and would be lost with it.
  const isMoving =
    !idsOf(owner).includes(theirs.id) &&
    !theirs.settings.picture &&
    isBlank(owner, here);
  const brought = isMoving ? withPicture(theirs, pictureOf(theirs)) : theirs;
  const merged = MERGES.profiles(owner, brought);
  if (merged === 'both' || !here.get('profiles', owner.id)) return owner;
  const [, ...aliases] = new Set([...idsOf(owner), ...idsOf(theirs)]);
  const isBinding = !owner.member?.id && theirs.member?.id;
  here.put('profiles', {
    ...merged,
    ...(aliases.length > 0 && { aliases }),
    ...(isBinding && { member: theirs.member, isGuest: false }),
  });
  return owner;
}

/** Only the device that has their card can tell who a pupil with no id is. */
function arriving(theirs: Profile): Profile {
  const { backedUpAt, isGuest, member, isSignedOut, ...own } = theirs;
  return member?.id ? { ...own, member, isSignedOut } : own;
}

/** They keep their id, by which the next restore knows them, unless it is taken. */
function admit(here: Holdings, theirs: Profile): Profile {
  const { id } = theirs;
  if (here.has('profiles', id))
    return admit(here, { ...theirs, id: `${id}-copy`, aliases: idsOf(theirs) });
  const profile = arriving(theirs);
  const others = learnersIn(here);
  // Among pupils, only their card may open a pupil.
  const lock = others.some(isPupil) && { isSignedOut: true };
  const admitted = isPupil(profile)
    ? { ...profile, ...lock }
    : toldApart(profile, others);
  here.put('profiles', admitted);
  return admitted;
}

/** Less whatever was merged and then undone, or came out the same. */
function netEdits(here: Holdings, before: Holdings): Edit[] {
  return here.edits.filter(({ name, id, record }) => {
    if (!record) return before.has(name, id);
    const isBuried = (it: Holdings) => stands(it.get('deletions', id));
    if (name === 'deletions' && isBuried(here) && isBuried(before))
      return false;
    const old = before.get(name, id);
    return !old || textOf(name, old) !== textOf(name, record);
  });
}

const textOf: (...record: Parameters<typeof written>) => string = (
  name,
  record,
) => JSON.stringify(Object.entries(written(name, record)).sort());

function tally(edits: readonly Edit[], before: Holdings) {
  const idsIn = (...names: KindName[]) =>
    edits.flatMap((it) => (it.record && names.includes(it.name) ? it.id : []));
  return {
    counts: Object.fromEntries(KIND_NAMES.map((it) => [it, idsIn(it).length])),
    games: new Set(idsIn('games', 'trees')).size,
    undeleted: idsIn('games').filter((id) =>
      stands(before.get('deletions', keyOf('games', id))),
    ).length,
  };
}

export function restore(backup: Backup, device: Device) {
  const { stored, currentId, now } = device;
  const [here, before] = [new Holdings(stored), new Holdings(stored)];
  const arrivals = arrivalsIn(backup, currentId).filter(isSomeone);
  const owners = findOwners(arrivals, here, currentId);
  const ids = new Map<Arrival, string>();
  const learners: Profile[] = [];
  for (const [arrival, owner] of owners)
    ids.set(arrival, join(here, owner, arrival.profile).id);
  for (const arrival of arrivals.filter((it) => !owners.has(it))) {
    const learner = admit(here, arrival.profile);
    learners.push(learner);
    ids.set(arrival, learner.id);
  }
  for (const [{ records }, id] of ids) {
    here.mergeAll(records, id, now);
    dropDoubles(here, id);
  }
  for (const name of KIND_NAMES) {
    if (name === 'profiles' || OWNED.includes(name)) continue;
    for (const it of readAll(name, backup.records[name])) here.merge(name, it);
  }
  const edits = netEdits(here, before);
  const { unreadable } = backup;
  const restored: Restored = { learners, unreadable, ...tally(edits, before) };
  return { edits, restored };
}
