// A step that ends a game, changes its result or asks for a rematch is
// committed together with all that follows from it.

import { type Color, opposite } from 'adoube/rules';
import {
  afterStep,
  haveBothMoved,
  isOver,
  type Match,
  type Note,
  noteIn,
  type Step,
} from '../../club/match/match.ts';
import { recordOf } from '../../club/match/record.ts';
import { isRated } from '../../club/match/terms.ts';
import { ownEnding } from '../../play/decision.ts';
import { agedTo, rated, scoreFor } from '../../rating/rating.ts';
import { sendable } from '../../records/sync.ts';
import type { Tell } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import {
  addStep,
  gameWithId,
  headerOf,
  rowOfStep,
  seatsOf,
  stepsOf,
  tellOf,
} from './games.ts';
import { wholeLog } from './lean.ts';
import { ratingOf } from './ratings.ts';
import { addRecords } from './records.ts';
import { askRematch } from './rematches.ts';

const COLORS = ['white', 'black'] as const;

/** Only play changes a rating: not a teacher's word, nor a game that never began. */
async function rate(db: Db, match: Match, now: number): Promise<Note[]> {
  const ending = haveBothMoved(match) && ownEnding(match.game);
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

/** Gives the result that stands to the game's row, and to each player's copy. */
async function keepResult(db: Db, tell: Tell, match: Match): Promise<void> {
  const { id, game } = match;
  await db
    .updateTable('games')
    .set({
      status: ownEnding(game) ? 'over' : 'aborted',
      result: game.ending?.result ?? null,
      isUnplayed: Number(!haveBothMoved(match)),
    })
    .where('id', '=', id)
    .execute();
  await db.deleteFrom('presence').where('gameId', '=', id).execute();
  // The room may still hold the name of someone who has since been deleted.
  const row = await gameWithId(db, id).executeTakeFirstOrThrow();
  const log = wholeLog(match, await stepsOf(db, id));
  const named = { ...match, ...headerOf(row), game: { ...game, log } };
  for (const color of game.ending || noteIn(match, 'decided') ? COLORS : []) {
    const record = sendable('games', recordOf(named, color));
    if (record) await addRecords(db, tell, match.players[color].id, [record]);
  }
  tellOf(row, tell);
}

const asksRematch = (before: Match, after: Match): boolean =>
  noteIn(before, 'ask-rematch') !== noteIn(after, 'ask-rematch');

const changesResult = (before: Match, after: Match): boolean =>
  isOver(before) !== isOver(after) || before.game.ending !== after.game.ending;

export const isConclusive = (before: Match, after: Match): boolean =>
  changesResult(before, after) || asksRematch(before, after);

/** Gives the notes that the step must also carry. */
async function followUp(
  db: Db,
  tell: Tell,
  [before, after]: readonly [Match, Match],
  now: number,
): Promise<Note[]> {
  if (!changesResult(before, after)) return askRematch(db, tell, after, now);
  await keepResult(db, tell, after);
  return isOver(before) ? [] : rate(db, after, now);
}

/** The step as stored; false if another writer took its place first. */
export async function conclude(
  db: Db,
  tell: Tell,
  match: Match,
  step: Step,
  now: number,
): Promise<Step | false> {
  if (!(await addStep(db, match.id, step))) return false;
  const more = await followUp(db, tell, [match, afterStep(match, step)], now);
  if (more.length === 0) return step;
  const whole = { ...step, notes: [...(step.notes ?? []), ...more] };
  const { gameId, n, body } = rowOfStep(match.id, whole);
  await db
    .updateTable('steps')
    .set({ body })
    .where((it) => it.and({ gameId, n }))
    .execute();
  return whole;
}
