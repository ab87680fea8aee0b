// How far a learner has come with the club. Every step of an exchange reads it
// in its own transaction, and stops if the learner has become another member.
import type { Place } from '../../../club/calls/records.ts';
import { rootOf, withoutAlias } from '../../../records/aliases.ts';
import { buriedBy, stands } from '../../../records/deletion.ts';
import { type KindName, readAll } from '../../../records/kinds.ts';
import { SYNCED } from '../../../records/sync.ts';
import { type Change, change } from '../change.ts';
import { database, randomId } from '../database.ts';
import { membershipOf } from '../kept-membership.ts';
import { markOf } from '../marks.ts';

/** One learner as one member. Nothing in an exchange asks who is at the screen. */
export interface Party {
  readonly profileId: string;
  readonly memberId: string;
  readonly token: string;
}

export interface Cursor {
  readonly id: string;
  readonly profileId: string;
  readonly memberId: string;
  /** The kinds that have been fetched as far as `place`. */
  readonly kinds: readonly KindName[];
  readonly place: Place;
  /** Kinds that are being fetched from the start, and how far they have come. */
  readonly joining?: { kinds: readonly KindName[]; place: Place } | undefined;
  readonly aliases: Map<string, string>;
}

/** The learner is not, or is no longer, enrolled as that member. */
export class Unseated extends Error {}

const cursorOf = async (profileId: string) =>
  (await (await database()).get('cursors', profileId)) as Cursor | undefined;

const cursorIn = async ({ store }: Change, profileId: string) =>
  (await store('cursors').get(profileId)) as Cursor | undefined;

export function changeAs<T>(
  { profileId, memberId }: Party,
  names: readonly KindName[],
  work: (change: Change, cursor: Cursor) => Promise<T>,
): Promise<T> {
  return change(profileId, names, async (it) => {
    const cursor = await cursorIn(it, profileId);
    if (cursor?.memberId !== memberId) throw new Unseated();
    return work(it, cursor);
  });
}

/** An older page kept the notes on a game that was deleted elsewhere, under its id. */
async function rescueNotes(change: Change, owner: string): Promise<void> {
  const stored = await change
    .store('deletions')
    .index('profileId')
    .getAll(owner);
  const keys = readAll('deletions', stored).filter(stands).flatMap(buriedBy);
  const ids = keys.flatMap(([name, id]) => (name === 'trees' ? id : []));
  for (const tree of await Promise.all(
    ids.map((id) => change.get('trees', id)),
  )) {
    if (tree?.profileId !== owner) continue;
    change.remove('trees', tree.id);
    change.put('trees', { ...tree, id: randomId(), origin: 'analysis' });
  }
}

/** All that the learner has counts as unsent, and all that the club has as unseen. */
export async function resetCursor(change: Change, party: Party) {
  const { profileId, memberId } = party;
  const keysIn = (name: KindName | 'unsent') =>
    change.store(name).index('profileId').getAllKeys(profileId);
  const marks = change.store('unsent');
  await rescueNotes(change, profileId);
  await Promise.all((await keysIn('unsent')).map((id) => marks.delete(id)));
  const aliases = new Map<string, string>();
  for (const name of SYNCED) {
    const ids = await keysIn(name);
    await Promise.all(ids.map((id) => marks.put(markOf(profileId, name, id))));
    for (const root of ids.map((id) => rootOf(name, id)))
      if (withoutAlias(root) !== root) aliases.set(withoutAlias(root), root);
  }
  const start = { kinds: [], place: { after: 0 }, aliases };
  const cursor: Cursor = { id: profileId, profileId, memberId, ...start };
  await change.store('cursors').put(cursor);
}

/** Gives the learner's cursor, which is made the first time. */
export async function enrol(party: Party): Promise<Cursor> {
  const { profileId, memberId } = party;
  const known = await cursorOf(profileId);
  if (known?.memberId === memberId) return known;
  await change(profileId, SYNCED, async (it) => {
    const cursor = await cursorIn(it, profileId);
    if (cursor?.memberId === memberId) return;
    const meant = membershipOf(profileId)?.id ?? cursor?.memberId ?? memberId;
    if (meant !== memberId) throw new Unseated();
    await resetCursor(it, party);
  });
  return changeAs(party, [], async (_, cursor) => cursor);
}
