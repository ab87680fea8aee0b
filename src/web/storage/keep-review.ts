// A review, the learner's side in it, and that side's positions for practice.
import type { Color } from 'adoube/rules';
import { type Reviewed, turningPoints } from '../../coach/moments.ts';
import { type Mistake, sideOf } from '../../learner/schedule/mistake.ts';
import { mistakesAt } from '../../learner/schedule/turning-points.ts';
import { readAll } from '../../records/kinds.ts';
import { bury, unbury } from './bury.ts';
import type { Change } from './change.ts';
import { announce } from './database.ts';
import { changeOwn } from './owned.ts';
import {
  changeReview,
  keyOfLine,
  type StoredReview,
  saveReview,
} from './reviews.ts';

/** Each leaves a deletion, or the club would send it back. */
async function withdrawOthers(
  change: Change,
  { id: game, profileId, color }: Kept,
): Promise<void> {
  const ofGame = IDBKeyRange.bound(`${game}:0`, `${game}::`);
  for (const it of readAll(
    'mistakes',
    await change.store('mistakes').getAll(ofGame),
  )) {
    if (it.profileId !== profileId || sideOf(it) === color) continue;
    await bury(change, 'mistakes', it);
  }
}

/** One that is already here keeps its date, and so its place in the schedule. */
async function add(
  change: Change,
  mistake: Mistake,
  profileId: string,
): Promise<void> {
  if (await change.store('mistakes').getKey(mistake.id)) return;
  change.put('mistakes', { version: 1, profileId, ...mistake });
  await unbury(change, 'mistakes', { id: mistake.id, profileId });
}

type Kept = Partial<StoredReview> & { id: string; profileId: string };

async function keep(
  id: string,
  review: Partial<StoredReview>,
  mistakes: readonly Mistake[],
): Promise<void> {
  const names = ['reviews', 'mistakes', 'deletions'] as const;
  await changeOwn(names, async (change, profileId) => {
    const kept = { ...review, id, profileId };
    await changeReview(change, kept);
    await withdrawOthers(change, kept);
    for (const mistake of mistakes) await add(change, mistake, profileId);
  });
  announce('work');
}

/** Any other side's positions leave practice. With no side, all of them do. */
export const keepSide = (id: string, color: Color | undefined) =>
  keep(id, { color }, []);

/**
 * A whole review. At `most` so many of its turning points become practice.
 * If no side is given, the side and the positions stay as they are.
 */
export async function keepReview(
  id: string,
  game: Omit<Reviewed, 'color'> & { readonly color: Color | undefined },
  most?: number,
): Promise<void> {
  const { steps, reviews, color } = game;
  const review = { line: keyOfLine(steps), moves: [...reviews] };
  if (!color) return saveReview(id, review);
  const points = turningPoints(steps, reviews, color, most);
  await keep(
    id,
    { ...review, color },
    mistakesAt(id, game, points, Date.now()),
  );
}
