// What the lists know of each game. Whatever writes a game strikes its listing
// out, so that only games that have changed are ever read again.
import { read } from '../../records/kinds.ts';
import type { Entry } from '../../study/archive/entries.ts';
import { locale } from '../../words/language.ts';
import { database, storedAt } from './database.ts';
import { gamesRecovered, loadGame, unsavedGames } from './games.ts';
import { changeOwn, currentId, isAnothers } from './owned.ts';
import type { StoredGame } from './read-record.ts';

interface Listing {
  readonly id: string;
  readonly profileId: string;
  readonly form: string;
  /** Missing if the game is damaged, or from a newer release. */
  readonly entry?: Entry | undefined;
}

/** Count up when an entry changes its shape. It names players in one language. */
const formNow = (): string => `3 ${locale()}`;

const AT_ONCE = 100;
const PARTS = ['games', 'trees', 'reviews'] as const;

const entries = () => import('../../study/archive/entries.ts');

async function relist(ids: readonly string[]): Promise<Listing[]> {
  const { entryOf } = await entries();
  const listings: Listing[] = [];
  await changeOwn(PARTS, async ({ get, store }, profileId) => {
    const own = <T>(record: T) => (isAnothers(record) ? undefined : record);
    const listing = async (id: string): Promise<Listing> => {
      const [record, tree, review] = await Promise.all([
        get('games', id).then(own),
        get('trees', id).then(own),
        get('reviews', id),
      ]);
      const entry = entryOf({ record, tree, review });
      return { id, profileId, form: formNow(), entry };
    };
    listings.push(...(await Promise.all(ids.map(listing))));
    await Promise.all(listings.map((it) => store('listings').put(it)));
  }).catch(() => {
    // A full storage keeps no listing, but its games can still be shown.
  });
  return listings;
}

async function storedListings(parts: readonly ('games' | 'trees')[]) {
  const [owner, stores] = [await currentId(), await database()];
  const [kept, ...keys] = await Promise.all([
    stores.getAllFromIndex('listings', 'profileId', owner),
    ...parts.map((it) => stores.getAllKeysFromIndex(it, 'profileId', owner)),
  ]);
  const [unlisted, form] = [new Set(keys.flat()), formNow()];
  const listings = (kept as Listing[]).filter(
    (it) => it.form === form && unlisted.delete(it.id),
  );
  for (const ids = [...unlisted]; ids.length > 0; )
    listings.push(...(await relist(ids.splice(0, AT_ONCE))));
  return listings;
}

export interface Shelf {
  readonly entries: readonly Entry[];
  /** How many games are damaged, or from a newer release. */
  readonly unreadable: number;
}

async function shelfOf(...parts: ('games' | 'trees')[]): Promise<Shelf> {
  await gamesRecovered;
  const listings = await storedListings(parts).catch(() => []);
  const all = new Map(listings.map(({ id, entry }) => [id, entry]));
  for (const record of unsavedGames().filter((it) => !isAnothers(it))) {
    const tree = read('trees', await storedAt('trees', record.id));
    all.set(record.id, (await entries()).entryOf({ record, tree }));
  }
  const readable = [...all.values()].filter((it) => it !== undefined);
  return { entries: readable, unreadable: all.size - readable.length };
}

/** Every game of the learner's, played or not. */
export const loadShelf = (): Promise<Shelf> => shelfOf('games', 'trees');

/** The last seen comes last. */
export const playedAmong = (entries: readonly Entry[]) =>
  entries
    .flatMap((entry) => (entry.played ? { ...entry, ...entry.played } : []))
    .sort((a, b) => a.seenAt - b.seenAt);

export type PlayedGame = ReturnType<typeof playedAmong>[number];

export const playedGames = async () =>
  playedAmong((await shelfOf('games')).entries);

/** Those that open, in the same order. */
export async function openAll(games: readonly { id: string }[]) {
  const readings = await Promise.all(games.map(({ id }) => loadGame(id)));
  return readings.filter((it) => typeof it !== 'string');
}

/** The readable games that are still in play, the last seen first. */
export async function unfinishedGames(): Promise<StoredGame[]> {
  const open = (await playedGames()).filter((it) => it.kind === 'unfinished');
  return openAll(open.reverse());
}
