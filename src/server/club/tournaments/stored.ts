// Tournaments in the database. Names come from the members as they are now,
// and a board with no result has its game's, which the next change stores.
import { withoutLeavers } from '../../../club/tournament/leavers.ts';
import { packed, unpacked } from '../../../club/tournament/packed.ts';
import {
  type Pairing,
  startedRounds,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import type { Store } from '../../store/store.ts';
import type { Db, Tables } from '../../store/tables.ts';
import { pause } from '../../store/turns.ts';
import { namer, ownClass, pupilsById } from '../classes.ts';
import { Refused } from '../refused.ts';
import { shared } from '../shared.ts';
import { topic } from '../topics.ts';

type Row = Tables['tournaments'];

const UNPLAYED = { '1-0': '+-', '0-1': '-+', '1/2-1/2': '1/2-1/2' } as const;

export interface Held extends Row {
  readonly tournament: Tournament;
}

export const boardsOf = ({ rounds }: Tournament): Pairing[] =>
  rounds.flatMap(({ boards }) => boards);

export const withBoards = (
  tournament: Tournament,
  edit: (board: Pairing) => Pairing,
): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.map((it) => ({
    ...it,
    boards: it.boards.map(edit),
  })),
});

export async function withGamesResults(db: Db, tournament: Tournament) {
  const ids = boardsOf(tournament).flatMap(
    ({ result, gameId }) => (!result && gameId) || [],
  );
  if (ids.length === 0) return tournament;
  const rows = await db
    .selectFrom('games')
    .select(['id', 'status', 'result', 'isUnplayed'])
    .where('id', 'in', ids)
    .execute();
  const games = new Map(rows.map((it) => [it.id, it]));
  return withBoards(tournament, (board) => {
    const game = games.get(board.gameId ?? '');
    if (!game) return board;
    const result =
      game.result && game.isUnplayed ? UNPLAYED[game.result] : game.result;
    return { ...board, result, isLive: game.status === 'live' };
  });
}

async function withNames(db: Db, tournament: Tournament): Promise<Tournament> {
  const ids = tournament.players.map(({ id }) => id);
  if (ids.length === 0) return tournament;
  const rows = await db
    .selectFrom('members')
    .select(['id', 'name'])
    .where('id', 'in', ids)
    .execute();
  const [names, named] = [new Map(rows.map((it) => [it.id, it.name])), namer()];
  const players = tournament.players.map((it) => ({
    ...it,
    ...named(it.id, names.get(it.id) ?? null),
  }));
  return { ...tournament, players };
}

async function heldIn(db: Db, row: Row): Promise<Held> {
  const named = await withNames(db, unpacked(JSON.parse(row.body)));
  return { ...row, tournament: await withGamesResults(db, named) };
}

export function bodyOf(tournament: Tournament): string {
  const players = tournament.players.map((it) => ({ ...it, name: '' }));
  const still = withBoards(tournament, (it) => ({ ...it, isLive: false }));
  return JSON.stringify(packed({ ...still, players }));
}

const withId = (db: Db, id: string) =>
  db.selectFrom('tournaments').where('id', '=', id);

export const rowWithId = (db: Db, id: string) =>
  withId(db, id).selectAll().executeTakeFirst();

function missing(): never {
  throw new Refused('missing', { kind: 'no-such-tournament' });
}

/** For one of its class's teachers. */
export async function ownTournament(db: Db, teacherId: string, id: string) {
  const row = (await rowWithId(db, id)) ?? missing();
  await ownClass(db, teacherId, row.classId);
  return heldIn(db, row);
}

/** For a pupil of its class, who is shown no draft. */
export const shownTo = (db: Db, classId: string, id: string) =>
  shared(db, classId, `tournament ${id}`, async () => {
    const row = await rowWithId(db, id);
    if (row?.classId !== classId) missing();
    const { tournament } = await heldIn(db, row);
    return packed({ ...tournament, rounds: startedRounds(tournament) });
  });

/** The latest to change first. A row may be large, so each is read by itself. */
export async function tournamentsOf(db: Db, classId: string, since = 0) {
  const ids = await db
    .selectFrom('tournaments')
    .select('id')
    .where('classId', '=', classId)
    .where('changedAt', '>=', since)
    .orderBy('changedAt', 'desc')
    .orderBy('id')
    .execute();
  const all: Held[] = [];
  for (const { id } of ids) {
    const row = await rowWithId(db, id);
    if (row) all.push(await heldIn(db, row));
  }
  return all;
}

export async function save(
  db: Db,
  { id, changedAt, tournament }: Omit<Held, 'classId' | 'body'>,
) {
  await db
    .updateTable('tournaments')
    .set({ changedAt, body: bodyOf(tournament) })
    .where('id', '=', id)
    .execute();
}

export const keptTo = (
  pupils: ReadonlyMap<string, unknown>,
  tournament: Tournament,
) => withoutLeavers(tournament, (id) => pupils.has(id));

/** Once pupils have gone from the class. Failing that, the next change does it. */
export async function withdrawLeavers(store: Store, classId: string) {
  const pupils = await pupilsById(store.db, classId);
  for (const { id, tournament } of await tournamentsOf(store.db, classId)) {
    await pause();
    if (keptTo(pupils, tournament) === tournament) continue;
    await store.write(
      async (db, tell) => {
        const row = await rowWithId(db, id);
        if (!row) return;
        const here = await pupilsById(db, classId);
        const held = await heldIn(db, row);
        await save(db, { ...row, tournament: keptTo(here, held.tournament) });
        tell(topic('class', classId));
      },
      [classId],
    );
  }
}
