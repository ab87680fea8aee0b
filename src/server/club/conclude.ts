// A step that ends a game, or starts its rematch, is committed together with
// all that follows from it.

import { type Color, opposite } from 'adoube/rules';
import {
  afterStep,
  type Header,
  isOver,
  type Match,
  type Note,
  type Step,
} from '../../club/match/match.ts';
import { recordOf } from '../../club/match/record.ts';
import { isRated, swapped } from '../../club/match/terms.ts';
import { agedTo, rated, scoreFor } from '../../rating/rating.ts';
import { outgoing } from '../../records/sync.ts';
import type { Tell } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import {
  checkRoomFor,
  createGame,
  rowOfStep,
  type Seats,
  tellOf,
} from './games.ts';
import { ratingOf } from './ratings.ts';
import { addRecords } from './records.ts';
import { Refused } from './refused.ts';

const COLORS = ['white', 'black'] as const;

/** Nothing, once either has deleted their account. */
async function seatsOf(
  db: Db,
  { players }: Header,
): Promise<Seats | undefined> {
  const ids = COLORS.map((color) => players[color].id);
  const rows = await db
    .selectFrom('members')
    .selectAll()
    .where('id', 'in', ids)
    .execute();
  const [white, black] = ids.map((id) => rows.find((row) => row.id === id));
  return white && black && { white, black };
}

async function rate(db: Db, match: Match, now: number): Promise<Note[]> {
  const { ending } = match.game;
  const seats = ending && isRated(match.terms) && (await seatsOf(db, match));
  if (!seats) return [];
  const brought = async (color: Color) =>
    agedTo(await ratingOf(db, seats[color], now, match.id), now);
  const before = {
    white: await brought('white'),
    black: await brought('black'),
  };
  const ratings = { white: 0, black: 0 };
  for (const color of COLORS) {
    const [own, other] = [before[color], before[opposite(color)]];
    const score = scoreFor(color, ending);
    const next = rated(own, other.rating, score, other.deviation);
    await db
      .updateTable('members')
      .set({ ...next, games: seats[color].games + 1 })
      .where('id', '=', seats[color].id)
      .execute();
    ratings[color] = Math.round(next.rating);
  }
  return [{ type: 'rated', ratings }];
}

/** `match` is over. Gives the notes that its last step must also carry. */
async function finishGame(
  db: Db,
  tell: Tell,
  match: Match,
  now: number,
): Promise<Note[]> {
  const { ending } = match.game;
  const row = await db
    .updateTable('games')
    .set({
      status: ending ? 'over' : 'aborted',
      result: ending?.result ?? null,
    })
    .where('id', '=', match.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await db.deleteFrom('presence').where('gameId', '=', match.id).execute();
  for (const color of ending ? COLORS : []) {
    const record = outgoing('games', recordOf(match, color));
    if (record) await addRecords(db, tell, match.players[color].id, [record]);
  }
  tellOf(row, tell);
  return rate(db, match, now);
}

async function startRematch(
  db: Db,
  tell: Tell,
  match: Match,
  now: number,
): Promise<Note[]> {
  const seats = await seatsOf(db, match);
  if (!seats) throw new Refused('missing', { kind: 'opponent-left-club' });
  await checkRoomFor(db, Object.values(seats));
  const reseated = { white: seats.black, black: seats.white };
  const game = await createGame(db, tell, reseated, swapped(match.terms), now);
  return [{ type: 'rematch', game }];
}

const wantsRematch = ({ notes }: Match) =>
  notes.filter(({ type }) => type === 'ask-rematch').length === 2;

export const isConclusive = (before: Match, after: Match): boolean =>
  isOver(before) ? wantsRematch(after) && !wantsRematch(before) : isOver(after);

/** The step as stored; false if another writer took its place first. */
export async function conclude(
  db: Db,
  tell: Tell,
  match: Match,
  step: Step,
  now: number,
): Promise<Step | false> {
  const place = await db
    .insertInto('steps')
    .values(rowOfStep(match.id, step))
    .onConflict((it) => it.doNothing())
    .returning('n')
    .executeTakeFirst();
  if (!place) return false;
  const more = isOver(match)
    ? await startRematch(db, tell, match, now)
    : await finishGame(db, tell, afterStep(match, step), now);
  const whole = { ...step, notes: [...(step.notes ?? []), ...more] };
  const { gameId, n, body } = rowOfStep(match.id, whole);
  await db
    .updateTable('steps')
    .set({ body })
    .where((it) => it.and({ gameId, n }))
    .execute();
  return whole;
}
