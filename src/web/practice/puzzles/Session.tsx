// Puzzles one after another. The address names the one on the board.
import { useEffect, useMemo } from 'react';
import { Link, useSearchParams } from 'wouter';
import { nextPuzzle } from '../../../course/puzzles/choose.ts';
import { isLawful } from '../../../course/puzzles/line.ts';
import type { Puzzle } from '../../../course/puzzles/puzzle.ts';
import { puzzleRating } from '../../../course/puzzles/rating.ts';
import type { Theme } from '../../../course/puzzles/themes.ts';
import { puzzleSheetPath } from '../../print/paths.ts';
import {
  attempts,
  recordAttempt,
  useAttempts,
} from '../../storage/practice.ts';
import { importedPuzzles } from '../../storage/puzzles.ts';
import { useSettings } from '../../storage/use-settings.ts';
import { ButtonRow, LinkButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Message } from '../../ui/Message.tsx';
import { Title } from '../../ui/Title.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { PRACTICE_PATH } from '../paths.ts';
import { loadPuzzles } from './load-puzzles.ts';
import { PuzzleScreen } from './PuzzleScreen.tsx';
import styles from './Puzzles.module.css';

const loadAll = () =>
  Promise.all([loadPuzzles(), importedPuzzles()]).then(
    (both) => both.flat(),
    (): Puzzle[] => [],
  );

function Heading({ title }: { title: string }) {
  const log = useAttempts();
  const rating = useMemo(() => puzzleRating(log), [log]);
  const { hidesRatings } = useSettings();
  return (
    <div className={styles.heading}>
      <Link href={PRACTICE_PATH} aria-label="All practice" title="All practice">
        <Icon name="back" />
      </Link>
      <Title>{title}</Title>
      {!hidesRatings && <p>Your rating: {rating}</p>}
    </div>
  );
}

/** A stored puzzle may have been damaged since it was imported. */
function choose(puzzles: readonly Puzzle[]): Puzzle | undefined {
  const next = nextPuzzle(puzzles, attempts.get(), Math.random);
  return !next || isLawful(next)
    ? next
    : choose(puzzles.filter((it) => it !== next));
}

function Series({
  puzzles,
  theme,
}: {
  puzzles: Puzzle[];
  theme: Theme | undefined;
}) {
  const [search, setSearch] = useSearchParams();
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
      puzzle={puzzle}
      above={<Heading title={theme?.name ?? 'Puzzles'} />}
      onResult={(result) => recordAttempt({ kind: 'puzzle', puzzle, result })}
      onNext={moveOn}
    >
      {theme && (
        <ButtonRow>
          <LinkButton href={puzzleSheetPath(theme.id)} look="plain">
            Print a worksheet
          </LinkButton>
        </ButtonRow>
      )}
    </PuzzleScreen>
  );
}

export function Session({ theme }: { theme?: Theme }) {
  // The log is in before the first puzzle is chosen.
  useAttempts();
  const all = useLoaded(loadAll);
  const puzzles = useMemo(
    () => all?.filter((it) => !theme || it.themes.includes(theme.id)),
    [all, theme],
  );
  if (!puzzles) return null;
  if (puzzles.length > 0) return <Series {...{ puzzles, theme }} />;
  return (
    <Message title="The puzzles did not load">
      Check that Adoube is still running, and then reload this page.
    </Message>
  );
}
