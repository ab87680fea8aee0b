// The current learner's tournaments, as they are stored.
import { use } from 'react';
import say from '#words/own-tournaments';
import { type Change, changed } from '../../club/tournament/change.ts';
import { tellTournamentRefusal } from '../../club/tournament/refusals.ts';
import { isSoundTournament } from '../../club/tournament/schema.ts';
import {
  newTournament,
  type Settings,
} from '../../club/tournament/tournament.ts';
import { isNewer, stampOf } from '../../records/kind.ts';
import { KINDS, type RecordOf, read } from '../../records/kinds.ts';
import { createSignal, useSignal } from '../host/signal.ts';
import { announce, database, randomId, stored } from './database.ts';
import { changeOwn, currentId } from './owned.ts';

type Stored = RecordOf<'tournaments'>;
type Entry = Stored | 'newer' | 'damaged';

const entries = createSignal<ReadonlyMap<string, Entry>>(new Map());

/** Tells other windows, such as the projector's, the id of each that is written. */
const windows = new BroadcastChannel('adoube-tournaments');

/** This page's name in a tournament's `edits`. */
const sitting = randomId().slice(0, 10);

function entryOf(record: unknown): Entry {
  if (isNewer(record, KINDS.tournaments.version)) return 'newer';
  const kept = read('tournaments', record);
  return kept && isSoundTournament(kept.tournament) ? kept : 'damaged';
}

/** Reads one again, or else all. */
async function catchUp(id?: string): Promise<void> {
  const [owner, stores] = await Promise.all([currentId(), database()]);
  const records = id
    ? [await stores.get('tournaments', id)]
    : await stores.getAllFromIndex('tournaments', 'profileId', owner);
  const all = new Map(id ? entries.get() : []);
  all.delete(id ?? '');
  for (const it of records.filter((it) => stampOf(it).profileId === owner))
    all.set(`${stampOf(it).id}`, entryOf(it));
  entries.set(all);
}

/** What is shown stays, if storage is unavailable. */
const refresh = (id?: string) => catchUp(id).catch(() => undefined);

let loaded: Promise<void> | undefined;

function load(): Promise<void> {
  if (loaded) return loaded;
  windows.addEventListener('message', ({ data }) => refresh(data));
  stored.addEventListener('arrival', () => refresh());
  addEventListener('focus', () => refresh());
  loaded = refresh();
  return loaded;
}

/** By their ids. */
export function useTournaments() {
  use(load());
  return useSignal(entries);
}

type Work = Parameters<typeof changeOwn<unknown>>[1];

/** `work` gives a sentence if it has written nothing, and that is thrown. */
async function write(id: string, work: Work): Promise<void> {
  const trouble = await changeOwn(['tournaments'], work).catch(() =>
    say('unsaved'),
  );
  if (!trouble) {
    windows.postMessage(id);
    announce('work');
  }
  await refresh(id);
  if (trouble) throw new Error(`${trouble}`);
}

/** Gives its id. */
export async function createTournament(settings: Settings): Promise<string> {
  const [id, tournament] = [randomId(), newTournament(settings)];
  if (!isSoundTournament(tournament)) throw new Error(say('unsound'));
  const history = { edits: { [sitting]: 1 }, at: Date.now() };
  await write(id, ({ put }, profileId) =>
    put('tournaments', { version: 1, id, profileId, tournament, ...history }),
  );
  return id;
}

/** The change is made to what is stored, which another window may have changed. */
export const changeTournament = (id: string, change: Change) =>
  write(id, async ({ get, put }, owner) => {
    const last = await get('tournaments', id);
    if (last?.profileId !== owner) return say('missing');
    const at = Date.now();
    const next = changed(last.tournament, change, at);
    if (!next.ok) return tellTournamentRefusal(next.error);
    if (!isSoundTournament(next.value)) return say('unsound');
    const edits = { ...last.edits, [sitting]: (last.edits[sitting] ?? 0) + 1 };
    return put('tournaments', { ...last, tournament: next.value, edits, at });
  });

export const deleteTournament = (id: string) =>
  write(id, ({ remove }) => remove('tournaments', id));
