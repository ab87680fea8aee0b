// Sends the club what a learner has written since it last heard from them.
import {
  MOST_PUSHED,
  type SentRecord,
  sentRecord,
} from '../../../club/calls/records.ts';
import { LIMITS } from '../../../club/limits.ts';
import { withoutAlias } from '../../../records/aliases.ts';
import { LIBRARY, stampOf } from '../../../records/kind.ts';
import { type KindName, keyOf } from '../../../records/kinds.ts';
import { outgoing, SYNCED } from '../../../records/sync.ts';
import { call } from '../../host/club.ts';
import type { Change } from '../change.ts';
import { database } from '../database.ts';
import { type Mark, markOf } from '../marks.ts';
import { changeAs, enrol, type Party } from './cursor.ts';
import { keep, tellOfArrival } from './keep.ts';

/** The lane of records that the club would refuse. Nothing is sent from it. */
const STAYING = 9;
/** Outside the first lane they are long, and fewer are read at once. */
const LONG_AT_ONCE = 200;
const MOST_BYTES = LIMITS.syncBytes * 0.9;

interface Unsent {
  readonly mark: Mark;
  readonly name: KindName;
  readonly id: string;
  readonly lane: number;
  /** Missing if it has gone, is not the learner's, or cannot be read. */
  readonly record: SentRecord | undefined;
}

const lanes = (profileId: string, first: number, last: number) =>
  IDBKeyRange.bound(`${profileId}/${first}/`, `${profileId}/${last}0`);

function partsOf({ id: key, profileId }: Mark) {
  const [lane, name, ...id] = key.slice(profileId.length + 1).split('/');
  return { lane: Number(lane), name: name as KindName, id: id.join('/') };
}

async function unsentAt({ store }: Change, mark: Mark): Promise<Unsent> {
  const { name, id, lane } = partsOf(mark);
  const stored = await store(name).get(id);
  const record =
    stampOf(stored).profileId === mark.profileId
      ? outgoing(name, { ...Object(stored), id: withoutAlias(id) })
      : undefined;
  return { mark, name, id, lane, record };
}

/** The next few of the most urgent lane that has any. */
const nextUnsent = (party: Party, first: number, last: number) =>
  changeAs(party, SYNCED, async (change) => {
    const range = lanes(party.profileId, first, last);
    const store = change.store('unsent');
    const marks = (await store.getAll(range, MOST_PUSHED)) as Mark[];
    const lane = marks[0] && partsOf(marks[0]).lane;
    const next = marks
      .filter((it) => partsOf(it).lane === lane)
      .slice(0, lane ? LONG_AT_ONCE : MOST_PUSHED);
    return Promise.all(next.map((mark) => unsentAt(change, mark)));
  });

/** One that the club refused would hold up all those behind it. */
const mustStay = ({ record }: Unsent): boolean =>
  !!record && !sentRecord.safeParse(record).success;

/** Unless the record has been written again meanwhile. */
async function strikeOut({ store }: Change, { id, write }: Mark) {
  const mark = (await store('unsent').get(id)) as Mark | undefined;
  if (mark?.write === write) await store('unsent').delete(id);
}

function* callsOf(unsent: readonly Unsent[]): Generator<Unsent[]> {
  const encoder = new TextEncoder();
  let [batch, bytes]: [Unsent[], number] = [[], 0];
  for (const it of unsent) {
    const { length } = encoder.encode(JSON.stringify(it.record));
    if (bytes > 0 && bytes + length > MOST_BYTES) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(it);
    bytes += length;
  }
  yield batch;
}

async function push(party: Party, batch: readonly Unsent[]): Promise<void> {
  const { profileId, memberId: owner, token } = party;
  const staying = batch.filter(mustStay);
  const records = batch.flatMap((it) =>
    it.record && !staying.includes(it) ? it.record : [],
  );
  const { parted = [], rivals = [] } =
    records.length > 0 ? await call('push', { records, owner }, token) : {};
  // Those whose rivals did not fit in the answer are sent again.
  const waiting = new Set(parted.slice(rivals.length));
  const done = batch.filter(
    ({ name, id }) => !waiting.has(keyOf(name, withoutAlias(id))),
  );
  await changeAs(party, rivals.length > 0 ? SYNCED : [], async (it, cursor) => {
    await Promise.all(done.map(({ mark }) => strikeOut(it, mark)));
    for (const { name, id } of staying)
      await it.store('unsent').put(markOf(profileId, name, id, STAYING));
    if (rivals.length === 0) return;
    await keep(it, cursor, rivals);
    await it.store('cursors').put(cursor);
  });
  if (rivals.length > 0) tellOfArrival(profileId);
}

/**
 * Resolves once the club has all the records of any learner on this device, but
 * for those that it can never take. A failed call rejects with a `ClubError`.
 */
export async function sendUnsent(
  party: Party,
  lastLane: number = LIBRARY,
): Promise<void> {
  await enrol(party);
  for (;;) {
    const unsent = await nextUnsent(party, 0, lastLane);
    if (unsent.length === 0) return;
    for (const batch of callsOf(unsent)) await push(party, batch);
  }
}

/** Before a learner's first exchange, everything of theirs is unsent. */
export async function hasUnsent(profileId: string): Promise<boolean> {
  const stores = await database();
  const found = (await stores.getKey('cursors', profileId))
    ? [stores.getKey('unsent', lanes(profileId, 0, LIBRARY))]
    : SYNCED.map((it) => stores.getKeyFromIndex(it, 'profileId', profileId));
  return (await Promise.all(found)).some((key) => key !== undefined);
}

export type Staying = Pick<Unsent, 'name' | 'id'>;

/** The learner's records that are too long for the club. */
export async function staying(party: Party): Promise<Staying[]> {
  const range = lanes(party.profileId, STAYING, STAYING);
  if (!(await (await database()).getKey('unsent', range))) return [];
  const all = await nextUnsent(party, STAYING, STAYING);
  const gone = all.filter((it) => !mustStay(it));
  await changeAs(party, [], (it) =>
    Promise.all(gone.map(({ mark }) => strikeOut(it, mark))),
  );
  return all.filter(mustStay).map(({ name, id }) => ({ name, id }));
}
