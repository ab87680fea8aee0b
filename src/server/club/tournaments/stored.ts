// Tournaments in the database. Names come from the members as they are now,
// and a board with no result has its game's, which the next change stores.
import { withoutLeavers } from '../../../club/tournament/leavers.ts';
import { packed, unpacked } from '../../../club/tournament/packed.ts';
import {
  type Pairing,
  startedRounds,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import type { Db, Tables } from '../../store/tables.ts';
import { namer, ownClass, pupilsOf } from '../classes.ts';
import { pause } from '../pause.ts';
import { Refused } from '../refused.ts';
import { shared } from '../shared.ts';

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

/** For a pupil of its class, who is shown no draft. */
export function shownTo(db: Db, classId: string, id: string) {
  return shared(db, classId, `tournament ${id}`, async () => {
    const all = await sharedTournamentsOf(db, classId);
    const { tournament } = all.find((it) => it.id === id) ?? missing();
    return packed({ ...tournament, rounds: startedRounds(tournament) });
  });
}

/** For one of its class's teachers. */
export async function ownTournament(db: Db, teacherId: string, id: string) {
  const row = (await rowWithId(db, id)) ?? missing();
  await ownClass(db, teacherId, row.classId);
  return heldIn(db, row);
}

const rowsIn = (db: Db, classId: string) =>
  db
    .selectFrom('tournaments')
    .selectAll()
    .where('classId', '=', classId)
    .orderBy('madeAt', 'desc')
    .orderBy('id')
    .execute();

/** The newest first. */
export async function tournamentsOf(db: Db, classId: string): Promise<Held[]> {
  const all: Held[] = [];
  for (const row of await rowsIn(db, classId)) {
    await pause();
    all.push(await heldIn(db, row));
  }
  return all;
}

/** For what a whole class asks at once. Its drafts may be out of date. */
export const sharedTournamentsOf = (db: Db, classId: string) =>
  shared(db, classId, 'tournaments', () => tournamentsOf(db, classId));

export async function save(db: Db, id: string, tournament: Tournament) {
  await db
    .updateTable('tournaments')
    .set({ body: bodyOf(tournament) })
    .where('id', '=', id)
    .execute();
}

/** Once pupils have gone from the class. */
export async function withdrawLeavers(db: Db, classId: string): Promise<void> {
  const here = new Set((await pupilsOf(db, classId)).map(({ id }) => id));
  for (const { id, body } of await rowsIn(db, classId)) {
    const tournament = await withGamesResults(db, unpacked(JSON.parse(body)));
    const next = withoutLeavers(tournament, (it) => here.has(it));
    if (next !== tournament) await save(db, id, next);
  }
}
