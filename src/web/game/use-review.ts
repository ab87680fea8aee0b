// Works through a game in the background, unless its review is already stored.
import { useEffect, useState } from 'react';
import type { Played } from '../../analysis/tactics/steps.ts';
import { Analyst } from '../../coach/analyst.ts';
import { isFault } from '../../coach/moments.ts';
import { type MoveReview, reviewGame } from '../../coach/review.ts';
import { engine } from '../host/stockfish.ts';
import { keyOfLine, type StoredReview } from '../storage/reviews.ts';

export type Work = ReturnType<typeof useReview>;

/** A review in version 1 of its record may lack them, and is then made again. */
const hasGrounds = (it: MoveReview): boolean =>
  !isFault(it) || !!it.reason || !!it.forecast;

/** `reviews` are of the moves so far. Once given, none changes. */
export function useReview(game: {
  steps: readonly Played[];
  stored?: StoredReview | undefined;
}) {
  const { steps, stored } = game;
  const [reviews, setReviews] = useState<readonly MoveReview[]>(() =>
    stored?.line === keyOfLine(steps) && stored.moves.every(hasGrounds)
      ? stored.moves
      : [],
  );
  const [state, setState] = useState<'working' | 'cancelled' | 'failed'>(
    'working',
  );
  const isDone = reviews.length === steps.length;
  const isWanted = !isDone && state === 'working';

  useEffect(() => {
    if (!isWanted) return;
    const wanted = new AbortController();
    const add = (soFar: readonly MoveReview[]) =>
      setReviews((known) => [...known, ...soFar.slice(known.length)]);
    const analyst = new Analyst(engine, wanted.signal);
    reviewGame(analyst, steps, (_, soFar) => add(soFar)).then(
      add,
      () => wanted.signal.aborted || setState('failed'),
    );
    return () => wanted.abort();
  }, [steps, isWanted]);

  return {
    reviews,
    isDone,
    share: reviews.length / steps.length,
    state,
    cancel: () => setState('cancelled'),
    restart: () => setState('working'),
  };
}
