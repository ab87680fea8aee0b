import { useCallback, useMemo } from 'react';
import type { PollTally } from '../../../club/calls/polls.ts';
import { hasAnswer, type Item, isOwn } from '../../../teach/set.ts';
import { countsOf } from '../../../teach/slides/counts.ts';
import { type Slide, slideOf } from '../../../teach/slides/slide.ts';
import { useLoaded } from '../../kit/use-loaded.ts';

/** The poll asks the slide's own exercise, and not a board made from it. */
export function asksExercise(
  { item }: Slide,
  { item: asked }: PollTally,
): boolean {
  if (!hasAnswer(item)) return false;
  if (!isOwn(asked)) return true;
  return isOwn(item) && item.fen === asked.fen && item.played === asked.played;
}

/** Answers are judged only where they are to be seen. */
export function useCounts(
  slide: Slide,
  tally: PollTally | undefined,
  isWanted: boolean,
) {
  const board =
    tally && !asksExercise(slide, tally) && JSON.stringify(tally.item);
  const asked = useLoaded(
    useCallback(
      async () => (board ? slideOf(JSON.parse(board) as Item) : slide),
      [board, slide],
    ),
  );
  return useMemo(
    () =>
      asked && tally && (isWanted || tally.isRevealed)
        ? countsOf(asked, tally.answers, tally.isRevealed)
        : undefined,
    [asked, tally, isWanted],
  );
}
