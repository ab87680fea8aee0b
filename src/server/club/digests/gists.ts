// The gist of each of a pupil's games and turning points. These can be deleted,
// so each has a row, and the figures are counted from the rows.

import {
  commonestMistake,
  faultsInGame,
  type GameFaults,
  LATEST_MISTAKES,
} from '../../../club/reports/commonest.ts';
import type { Report } from '../../../club/reports/report.ts';
import { isTopic } from '../../../course/topics.ts';
import { LATEST_GAMES } from '../../../learner/habits/habits.ts';
import { gameOf } from '../../../learner/schedule/mistake.ts';
import { isFinished } from '../../../play/record.ts';
import { targetOf } from '../../../records/deletion.ts';
import type { Db, Tables } from '../../store/tables.ts';
import { pause } from '../../store/turns.ts';
import { batchesOf } from '../batches.ts';
import { bodyOf } from '../records.ts';
import { type Page, type Replays, readingOf } from './page.ts';

type Gist = Tables['gists'];
type Key = Pick<Gist, 'memberId' | 'store' | 'id'>;

export type Played = Pick<
  Report,
  'games' | 'commonest' | 'workedAt' | 'unreadable'
>;

function gistsIn(memberId: string, page: Page): Gist[] {
  const games = page
    .readings('games')
    .filter(({ record }) => !record || isFinished(record))
    .map(({ id, record }): Gist => {
      const at = record?.log.at(-1)?.at ?? null;
      return { memberId, store: 'games', id, at, gameId: id, gist: null };
    });
  const mistakes = page.readings('mistakes').map(({ id, record }): Gist => {
    const [at, gameId] = [record?.at ?? null, gameOf({ id })];
    const gist = record && isTopic(record.topic) ? record.topic : null;
    return { memberId, store: 'mistakes', id, at, gameId, gist };
  });
  return [...games, ...mistakes];
}

/** Even a deletion that was undone may have taken its record away first. */
function doubtedIn(memberId: string, page: Page): Key[] {
  const reopened = page
    .readings('games')
    .filter(({ record }) => record && !isFinished(record))
    .map(({ id }): Key => ({ memberId, store: 'games', id }));
  const deleted = page
    .readings('deletions')
    .map(targetOf)
    .flatMap(([store, id]): Key[] =>
      store === 'games' || store === 'mistakes'
        ? [{ memberId, store, id }]
        : [],
    );
  return [...reopened, ...deleted];
}

async function hasGist(db: Db, key: Key): Promise<boolean> {
  const body = await bodyOf(db, key);
  if (body === undefined) return false;
  const game = key.store === 'games' && readingOf('games', body);
  return !game || isFinished(game);
}

/** Says whether anything changed. */
export async function addGists(db: Db, memberId: string, page: Page) {
  const [gists, doubted] = [gistsIn(memberId, page), doubtedIn(memberId, page)];
  for (const batch of batchesOf(gists))
    await db
      .insertInto('gists')
      .values(batch)
      .onConflict((it) =>
        it.columns(['memberId', 'store', 'id']).doUpdateSet(({ ref }) => ({
          at: ref('excluded.at'),
          gist: ref('excluded.gist'),
        })),
      )
      .execute();
  let changed = gists.length;
  for (const key of doubted) {
    if (await hasGist(db, key)) continue;
    const { numDeletedRows } = await db
      .deleteFrom('gists')
      .where((it) => it.and(key))
      .executeTakeFirst();
    changed += Number(numDeletedRows);
  }
  return changed > 0;
}

/** It undoes the write, since a replay takes too long to do inside one. */
export class Unreplayed extends Error {
  readonly #bodies: readonly string[];

  constructor(bodies: readonly string[]) {
    super();
    this.#bodies = bodies;
  }

  async replayInto(replays: Replays): Promise<void> {
    for (const body of this.#bodies) {
      await pause();
      const record = readingOf('games', body);
      const faults =
        record && (await faultsInGame(record, pause).catch(() => undefined));
      replays.set(body, faults ?? null);
    }
  }
}

/** A game is replayed only while it is among the latest, and only once. */
async function fillGists(db: Db, games: readonly Gist[], replays: Replays) {
  const wanted: string[] = [];
  for (const game of games.filter(({ gist }) => gist === null)) {
    const { memberId, store, id } = game;
    const body = (await bodyOf(db, { memberId, store, id })) ?? '';
    if (!replays.has(body)) wanted.push(body);
    game.gist = JSON.stringify(replays.get(body) ?? null);
    await db
      .updateTable('gists')
      .set({ gist: game.gist })
      .where((it) => it.and({ memberId, store, id }))
      .execute();
  }
  if (wanted.length > 0) throw new Unreplayed(wanted);
}

export async function playedBy(
  db: Db,
  memberId: string,
  replays: Replays,
): Promise<Played> {
  const own = db.selectFrom('gists').where('memberId', '=', memberId);
  const readable = (store: Gist['store']) =>
    own.where('store', '=', store).where('at', 'is not', null);
  async function latest(store: Gist['store'], most: number) {
    const sorted = readable(store).orderBy('at', 'desc').orderBy('id', 'desc');
    return (await sorted.selectAll().limit(most).execute()).toReversed();
  }
  async function count(rows: typeof own): Promise<number> {
    const counted = rows.select(({ fn }) => fn.countAll().as('count'));
    return Number((await counted.executeTakeFirst())?.count);
  }

  const games = await latest('games', LATEST_GAMES);
  await fillGists(db, games, replays);
  const replayed = [];
  for (const game of games) {
    const faults: GameFaults | null = JSON.parse(game.gist ?? 'null');
    const found = readable('mistakes').where('gameId', '=', game.id);
    if (faults)
      replayed.push({ ...faults, isReviewed: !!(await count(found)) });
  }
  const damaged = games.length - replayed.length;
  const mistakes = await latest('mistakes', LATEST_MISTAKES);
  const topics = mistakes.flatMap(({ gist }) => gist ?? []);
  return {
    games: (await count(readable('games'))) - damaged,
    commonest: commonestMistake(replayed, topics),
    workedAt: games.at(-1)?.at ?? 0,
    unreadable: (await count(own.where('at', 'is', null))) + damaged,
  };
}
