import { continues } from '../../play/continues.ts';
import { ratedResultOf } from '../../play/rated.ts';
import { type GameRecord, isFinished } from '../../play/record.ts';
import { read, written } from '../../records/kinds.ts';
import { bury, unbury } from './bury.ts';
import type { Change } from './change.ts';
import { announce, randomId, storedAt } from './database.ts';
import { note, notedGames, strikeOut } from './journal.ts';
import { changeOwn, isAnothers } from './owned.ts';
import { isRemoved, profileLoaded } from './profile.ts';
import type { StoredGame, Unreadable } from './read-record.ts';

/** Games that storage would not take. They last as long as the page. */
const unsaved = new Map<string, GameRecord>();

/** Tells other tabs the id of each game saved. */
const tabs = new BroadcastChannel('adoube-games');

/**
 * For a game whose ending was taken back. Its notes would hide the moves to
 * come, so they become an analysis. Of its review, the learner's lesson stays.
 */
async function setAsideStudy(change: Change, id: string) {
  const { get, put } = change;
  const [notes, review] = [await get('trees', id), await get('reviews', id)];
  if (review)
    put('reviews', {
      ...review,
      line: '',
      moves: [],
      color: undefined,
      at: Date.now(),
    });
  if (!notes) return;
  put('trees', { ...notes, id: randomId(), origin: 'analysis' });
  await bury(change, 'trees', notes);
}

async function keep(change: Change, record: GameRecord) {
  const { id, profileId } = record;
  const stored = await change.store('games').get(id);
  const last = read('games', stored);
  if (stored !== undefined && !last)
    throw new DOMException('The stored game is not ours', 'DataError');
  if (last && !continues(record, last)) return last;
  const result = ratedResultOf(record);
  // A running clock saves each second, and the club need not hear of that.
  if (last && continues(last, record))
    change.putAsItIs('games', written('games', record));
  else change.put('games', record);
  if (result) change.put('results', { ...result, profileId });
  if (last && isFinished(last) && record.log.length > last.log.length)
    await setAsideStudy(change, id);
  // It was deleted in another tab, and played on in this one.
  if (!last) await unbury(change, 'games', record);
  return undefined;
}

async function write(record: GameRecord): Promise<GameRecord | undefined> {
  const newer = await changeOwn(
    ['games', 'results', 'trees', 'reviews', 'deletions'],
    (change) => keep(change, record),
  );
  if (newer) return newer;
  tabs.postMessage(record.id);
  if (isFinished(record)) announce('work');
  return undefined;
}

/** Each game's latest record, while its write is under way. */
const writing = new Map<string, GameRecord>();

/** Never overwrites what another tab has added: returns that instead. */
export async function saveGame(record: GameRecord) {
  const { id } = record;
  writing.set(id, record);
  note(record);
  try {
    const newer = await write(record);
    unsaved.delete(id);
    if (writing.get(id) === record && writing.delete(id)) strikeOut(id);
    return newer;
  } catch (error) {
    unsaved.set(id, record);
    throw error;
  }
}

/** The notes of a learner who has been removed are struck out. */
async function recover(): Promise<void> {
  await profileLoaded;
  const saves = notedGames().map((record) =>
    isRemoved(record.profileId) ? strikeOut(record.id) : saveGame(record),
  );
  await Promise.allSettled(saves);
}

export const gamesRecovered = recover();

// Back from the page cache, there may be notes from the pages in between.
addEventListener('pageshow', ({ persisted }) => persisted && recover());

export const isUnsaved = (id: string): boolean => unsaved.has(id);

export async function loadGame(id: string): Promise<StoredGame | Unreadable> {
  // A page with no game to open needs no arbiter to replay one.
  const { readRecord } = await import('./read-record.ts');
  await gamesRecovered;
  const stored = await storedAt('games', id);
  const latest = unsaved.get(id) ?? stored;
  return isAnothers(latest) ? 'anothers' : readRecord(latest);
}

export const unsavedGames = (): GameRecord[] => [...unsaved.values()];

/** Once a game is deleted, nothing must bring it back. */
export function forgetGame(id: string): void {
  unsaved.delete(id);
  strikeOut(id);
}

/** Calls back when another tab saves a game. */
export function watchGame(id: string, onSave: (record: GameRecord) => void) {
  const listener = async (message: MessageEvent) => {
    if (message.data !== id) return;
    const reading = await loadGame(id);
    if (typeof reading !== 'string') onSave(reading.record);
  };
  tabs.addEventListener('message', listener);
  return () => tabs.removeEventListener('message', listener);
}
