// All that the home page is made from.
import { useCallback } from 'react';
import { latestOwn, playedAs } from '../../../study/archive/own-games.ts';
import { useToday } from '../../board/use-today.ts';
import { openGameIn, rivalOf } from '../../game/standing.ts';
import { useLoaded } from '../../kit/use-loaded.ts';
import { useStored } from '../../kit/use-stored.ts';
import { loadShelf, playedAmong } from '../../storage/listings.ts';
import { profile } from '../../storage/profile.ts';
import { useProgress } from '../../storage/progress.ts';
import { loadResults } from '../../storage/results.ts';
import { useSummary } from '../../storage/summary.ts';
import { useSettings } from '../../storage/use-settings.ts';

/** A shorter game, unless it was mate, has nothing to review. */
const FEWEST_PLIES = 10;

async function loadGames() {
  const [{ entries }, results] = await Promise.all([
    loadShelf(),
    loadResults(),
  ]);
  const games = playedAmong(entries);
  const last = games.findLast(({ kind }) => kind === 'played');
  return {
    latest: latestOwn(playedAs(profile.get().settings.playsAs, entries)),
    hasGames: results.length > 0 || games.some((it) => it.heading.plies > 0),
    open: await openGameIn(games),
    rival: rivalOf(games, results),
    lastGame: last && {
      ...last,
      at: last.seenAt,
      awaitsReview:
        (last.isMate || last.heading.plies >= FEWEST_PLIES) &&
        !last.review?.isDone,
    },
  };
}

export type Outlook = NonNullable<ReturnType<typeof useOutlook>>;

export function useOutlook() {
  const [progress, { knowsMoves = false }] = [useProgress(), useSettings()];
  // The course is fetched only for someone who has begun it.
  const loadCourse = useCallback(async () => {
    if (progress.length === 0) return { course: undefined };
    const { courseNews } = await import('./course-news.tsx');
    return { course: courseNews(progress, knowsMoves) };
  }, [progress, knowsMoves]);
  const games = useStored(loadGames);
  const news = useLoaded(loadCourse);
  const summary = useSummary();
  const practice = useToday(summary);
  if (!games || !news || !summary || !practice) return undefined;
  return { ...games, ...news, progress, knowsMoves, summary, practice };
}
