// Puzzles one after another. The address names the one on the board.

import { Printer } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { useSearchParams } from 'wouter';
import say from '#words/practising';
import { isLawful } from '../../../../exercise/puzzles/line.ts';
import type { Puzzle } from '../../../../exercise/puzzles/puzzle.ts';
import { type Theme, tellTheme } from '../../../../exercise/puzzles/themes.ts';
import { nextPuzzle } from '../../../../learner/puzzles/choose.ts';
import { puzzleRating } from '../../../../learner/puzzles/rating.ts';
import { isRusty } from '../../../../rating/rating.ts';
import { ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Message } from '../../../kit/Message.tsx';
import { useLoaded } from '../../../kit/use-loaded.ts';
import { puzzleSheetPath } from '../../../routes.ts';
import { loadPuzzles } from '../../../storage/load-puzzles.ts';
import {
  attempts,
  recordAttempt,
  useAttempts,
} from '../../../storage/practice.ts';
import { importedPuzzles } from '../../../storage/puzzles.ts';
import { useShowsRatings } from '../../../storage/use-settings.ts';
import { PuzzleScreen } from './PuzzleScreen.tsx';

const loadAll = () =>
  Promise.all([loadPuzzles(), importedPuzzles()]).then(
    (both) => both.flat(),
    (): Puzzle[] => [],
  );

function useRatingNote(): string | undefined {
  const log = useAttempts();
  const own = useMemo(() => puzzleRating(log, Date.now()), [log]);
  const about = isRusty(own, Date.now()) ? 'old-rating' : 'rating';
  return !useShowsRatings()
    ? undefined
    : say(about, { rating: Math.round(own.rating) });
}

/** A stored puzzle may have been damaged since it was imported. */
function choose(puzzles: readonly Puzzle[]): Puzzle | undefined {
  const next = nextPuzzle(puzzles, attempts.get(), Math.random, Date.now());
  return !next || isLawful(next)
    ? next
    : choose(puzzles.filter((it) => it !== next));
}

interface Props {
  theme?: Theme | undefined;
  title?: string;
  /** Told each time that a puzzle is left. */
  onNext?(): void;
}

function Series(props: Props & { puzzles: Puzzle[] }) {
  const { puzzles, theme, title, onNext } = props;
  const [search, setSearch] = useSearchParams();
  const note = useRatingNote();
  const id = search.get('id');
  const puzzle = useMemo(
    () => puzzles.find((it) => it.id === id && isLawful(it)),
    [puzzles, id],
  );
  const moveOn = () =>
    setSearch({ id: choose(puzzles)?.id ?? '' }, { replace: true });
  useEffect(() => {
    if (!puzzle) moveOn();
  });
  if (!puzzle) return null;
  return (
    <PuzzleScreen
      key={puzzle.id}
      puzzle={puzzle}
      title={title ?? (theme ? tellTheme(theme.id) : say('puzzles'))}
      note={note}
      onResult={(result) => recordAttempt({ kind: 'puzzle', puzzle, result })}
      onNext={() => {
        moveOn();
        onNext?.();
      }}
    >
      {theme && (
        <ButtonRow>
          <LinkButton
            href={puzzleSheetPath(theme.id)}
            look="plain"
            icon={Printer}
          >
            {say('print-worksheet')}
          </LinkButton>
        </ButtonRow>
      )}
    </PuzzleScreen>
  );
}

export function Session(props: Props) {
  const { theme } = props;
  // The log is in before the first puzzle is chosen.
  useAttempts();
  const all = useLoaded(loadAll);
  const puzzles = useMemo(
    () => all?.filter((it) => !theme || it.themes.includes(theme.id)),
    [all, theme],
  );
  if (!puzzles) return null;
  if (puzzles.length > 0) return <Series {...props} puzzles={puzzles} />;
  if (theme && all?.length) {
    return (
      <Message title={say('no-puzzles')}>
        {say('empty-theme', { theme: tellTheme(theme.id) })}
      </Message>
    );
  }
  return <Message title={say('not-loaded')}>{say('reload')}</Message>;
}
