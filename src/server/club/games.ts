// Games in the database: starting and reading them.
import type { Color } from 'adoube/rules';
import { LIMITS } from '../../club/limits.ts';
import { firstStep, type Header, type Step } from '../../club/match/match.ts';
import type { MatchTerms } from '../../club/match/terms.ts';
import type { Named } from '../../club/views.ts';
import type { Store, Tell } from '../store/store.ts';
import type { Db, GameRow, MemberRow } from '../store/tables.ts';
import { Refused } from './refused.ts';
import { lapseRequests } from './rematch-requests.ts';
import { newId } from './secrets.ts';
import { topic } from './topics.ts';

export const FORMER_MEMBER = 'Former member';

/** A setting that is there while the club has too many open games. */
const FULL = 'full';

export type Seats = Readonly<Record<Color, MemberRow>>;

export const rowOfStep = (gameId: string, { n, id, events, notes }: Step) => ({
  gameId,
  n,
  body: JSON.stringify({ id, events, notes }),
});

/** In a write. False if another writer took its place first. */
export async function addStep(db: Db, gameId: string, step: Step) {
  const place = await db
    .insertInto('steps')
    .values(rowOfStep(gameId, step))
    .onConflict((it) => it.doNothing())
    .returning('n')
    .executeTakeFirst();
  return !!place;
}

export async function stepsOf(
  db: Db,
  gameId: string,
  from = 0,
): Promise<Step[]> {
  const rows = await db
    .selectFrom('steps')
    .select(['n', 'body'])
    .where('gameId', '=', gameId)
    .where('n', '>=', from)
    .orderBy('n')
    .execute();
  return rows.map(({ n, body }) => ({ n, ...JSON.parse(body) }));
}

export const gamesWithNames = (db: Db) =>
  db
    .selectFrom('games')
    .leftJoin('members as white', 'white.id', 'games.whiteId')
    .leftJoin('members as black', 'black.id', 'games.blackId')
    .selectAll('games')
    .select(['white.name as whiteName', 'black.name as blackName']);

export const gameWithId = (db: Db, id: string) =>
  gamesWithNames(db).where('games.id', '=', id);

export const liveGames = (db: Db) =>
  gamesWithNames(db).where('status', '=', 'live').orderBy('startedAt', 'desc');

export const liveGamesIn = (db: Db, classId: string) =>
  liveGames(db).where('games.classId', '=', classId);

export const liveGamesOf = (db: Db, memberId: string) =>
  gamesWithNames(db)
    .where((it) =>
      it.or([
        it.and({ whiteId: memberId, status: 'live' }),
        it.and({ blackId: memberId, status: 'live' }),
      ]),
    )
    .orderBy('startedAt', 'desc')
    .execute();

export function headerOf(
  row: GameRow & Record<`${Color}Name`, string | null>,
): Header {
  const playerOf = (color: Color) => ({
    id: row[`${color}Id`],
    name: row[`${color}Name`] ?? FORMER_MEMBER,
    rating: row[`${color}Rating`],
  });
  const players = { white: playerOf('white'), black: playerOf('black') };
  const terms = JSON.parse(row.terms);
  return {
    id: row.id,
    players,
    terms,
    isPaired: !!row.isPaired,
    tournamentId: row.tournamentId ?? undefined,
  };
}

/** Nothing, once either has deleted their account. */
export async function seatsOf(
  db: Db,
  { players }: Header,
): Promise<Seats | undefined> {
  const ids = [players.white.id, players.black.id];
  const rows = await db
    .selectFrom('members')
    .selectAll()
    .where('id', 'in', ids)
    .execute();
  const [white, black] = ids.map((id) => rows.find((row) => row.id === id));
  return white && black && { white, black };
}

/** Why a member may start no other game just now. */
export async function whyBusy(db: Db, { id, name }: Named) {
  const games = await liveGamesOf(db, id);
  const most = LIMITS.openGamesPerMember;
  if (games.some(({ isPaired }) => isPaired))
    return new Refused('conflict', { kind: 'round-first', name });
  if (games.length >= most)
    return new Refused('limit', { kind: 'too-many-games', name, most });
  return undefined;
}

/** Before a teacher pairs or moves pupils: none may be in a game of any kind. */
export async function checkFree(db: Db, pupilIds: readonly string[]) {
  if (pupilIds.length === 0) return;
  const playing = (seat: 'whiteId' | 'blackId') =>
    db
      .selectFrom('games')
      .select(seat)
      .where(seat, 'in', pupilIds)
      .where('status', '=', 'live');
  const busy = await db
    .selectFrom('members')
    .select('name')
    .where((it) =>
      it('id', 'in', playing('whiteId')).or('id', 'in', playing('blackId')),
    )
    .execute();
  const names = busy.map((it) => it.name).sort((a, b) => a.localeCompare(b));
  const [name] = names;
  if (name)
    throw new Refused('conflict', { kind: 'still-playing', name, names });
}

export async function checkRoomFor(db: Db, members: readonly MemberRow[]) {
  for (const member of members) {
    const refusal = await whyBusy(db, member);
    if (refusal) throw refusal;
  }
  const full = db
    .selectFrom('settings')
    .select('name')
    .where('name', '=', FULL);
  if (await full.executeTakeFirst())
    throw new Refused('limit', { kind: 'club-full' });
}

/** Now and then, since it takes too long to do for each new game. */
export async function countOpenGames(store: Store, servers: number) {
  const { count } = await store.db
    .selectFrom('games')
    .select((it) => it.fn.countAll().as('count'))
    .where('status', '=', 'live')
    .executeTakeFirstOrThrow();
  const isFull = Number(count) >= servers * LIMITS.openGames;
  await store.write(
    async (db) => {
      await db.deleteFrom('settings').where('name', '=', FULL).execute();
      if (isFull)
        await db
          .insertInto('settings')
          .values({ name: FULL, value: '' })
          .execute();
    },
    [FULL],
  );
}

export function tellOf(
  { whiteId, blackId, classId }: GameRow,
  tell: Tell,
): void {
  tell(topic('member', whiteId));
  tell(topic('member', blackId));
  if (classId) tell(topic('class', classId));
}

type Kind = Pick<Header, 'isPaired' | 'tournamentId'>;

/** A round's games, in a few statements. Whatever else their players were waiting for is withdrawn. */
export async function createGames(
  db: Db,
  tell: Tell,
  boards: readonly Seats[],
  terms: MatchTerms,
  now: number,
  { isPaired, tournamentId }: Kind = {},
): Promise<string[]> {
  if (boards.length === 0) return [];
  const rows = boards.map(
    ({ white, black }): GameRow => ({
      id: newId(),
      classId: white.classId,
      whiteId: white.id,
      blackId: black.id,
      whiteRating: Math.round(white.rating),
      blackRating: Math.round(black.rating),
      terms: JSON.stringify(terms),
      status: 'live',
      result: null,
      startedAt: now,
      isPaired: isPaired ? 1 : null,
      tournamentId: tournamentId ?? null,
      isUnplayed: null,
    }),
  );
  const players = rows.flatMap((it) => [it.whiteId, it.blackId]);
  const first = firstStep(terms, now);
  await db.insertInto('games').values(rows).execute();
  await db
    .insertInto('steps')
    .values(rows.map(({ id }) => rowOfStep(id, first)))
    .execute();
  await db.deleteFrom('invites').where('memberId', 'in', players).execute();
  await endSeeks(db, rows, players);
  await lapseRequests(db, tell, players);
  for (const row of rows) tellOf(row, tell);
  return rows.map(({ id }) => id);
}

/** `players` are those of the `games`, two by two. */
async function endSeeks(db: Db, games: readonly GameRow[], players: string[]) {
  const seekers = await db
    .selectFrom('seeks')
    .select('memberId')
    .where('memberId', 'in', players)
    .execute();
  for (const { memberId } of seekers)
    await db
      .updateTable('seeks')
      .set({ gameId: games[players.indexOf(memberId) >> 1]?.id ?? null })
      .where('memberId', '=', memberId)
      .execute();
}

export async function createGame(
  db: Db,
  tell: Tell,
  seats: Seats,
  terms: MatchTerms,
  now: number,
  kind?: Kind,
): Promise<string> {
  const [id = ''] = await createGames(db, tell, [seats], terms, now, kind);
  return id;
}
