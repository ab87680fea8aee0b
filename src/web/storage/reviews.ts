// A game's review, kept under the game's id so that it is worked out once.
import { makeFen, makeUci } from 'adoube/rules';
import type { Played } from '../../analysis/tactics/steps.ts';
import { type RecordOf, read } from '../../records/kinds.ts';
import { isBuried } from './bury.ts';
import type { Change } from './change.ts';
import { randomId, storedAt } from './database.ts';
import { changeOwn } from './owned.ts';

export type StoredReview = RecordOf<'reviews'>;

/** A review holds only for as long as the game's moves stay the same. */
export const keyOfLine = (steps: readonly Played[]): string =>
  steps
    .map(
      ({ before, move }, ply) =>
        (ply === 0 ? `${makeFen(before)} ` : '') + makeUci(before, move),
    )
    .join(' ');

export async function loadReview(
  id: string,
): Promise<StoredReview | undefined> {
  return read('reviews', await storedAt('reviews', id));
}

/** This page's name in a review's `edits`. */
const sitting = randomId();

const findingsOf = ({ line, moves, color }: StoredReview): string =>
  JSON.stringify([line, moves, color]);

/** One that is damaged, or from a newer release, is left as it is. */
export async function changeReview(
  change: Change,
  changes: Partial<StoredReview> & { id: string },
): Promise<void> {
  const { id } = changes;
  // The engine may finish after its game has been deleted.
  if (await isBuried(change, changes)) return;
  const blank = { version: 1, id, line: '', moves: [], lesson: '' };
  const review = read(
    'reviews',
    (await change.store('reviews').get(id)) ?? blank,
  );
  if (!review) throw new DOMException('The review is not ours', 'DataError');
  const changed = { ...review, ...changes };
  const isSame = findingsOf(changed) === findingsOf(review);
  const edits = {
    ...review.edits,
    [sitting]: (review.edits?.[sitting] ?? 0) + 1,
  };
  change.put('reviews', {
    ...changed,
    ...(!isSame && { at: Math.max(Date.now(), (review.at ?? 0) + 1) }),
    ...(changed.lesson !== review.lesson && { edits }),
  });
}

export const saveReview = (id: string, changes: Partial<StoredReview>) =>
  changeOwn(['reviews', 'deletions'], (change, profileId) =>
    changeReview(change, { ...changes, id, profileId }),
  );
