import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import say from '#words/runner';
import { numbered, scoreEntries } from '../../../analysis/tactics/steps.ts';
import type { Score } from '../../../exercise/exhibit.ts';
import { IconButton } from '../../kit/Button.tsx';
import { isTaken, useKey } from '../../kit/use-key.ts';
import styles from './ExhibitBar.module.css';

interface Props {
  score: Score;
  /** How many of its moves the board shows. */
  plies: number;
  visit(plies: number): void;
}

const itemsOf = (score: Score, plies: number) =>
  scoreEntries(score.steps).map((text, i) => ({
    text,
    ply: i + 1,
    current: i + 1 === plies ? ('step' as const) : undefined,
  }));

/** All in view at once, to be played from. */
export function WholeScore({ score, plies }: Props) {
  return (
    <ol className={styles.whole} aria-label={say('the-score')}>
      {itemsOf(score, plies).map(({ text, ply, current }) => (
        <li
          key={ply}
          aria-current={current}
          data-numbered={/^\d/.test(text) || undefined}
        >
          {text}
        </li>
      ))}
    </ol>
  );
}

/** One line, which keeps the move on the board in its middle. */
export function ScoreStrip({ score, plies, visit }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const last = score.steps[plies - 1];
  const stepBy = (count: number) =>
    visit(Math.max(0, Math.min(score.steps.length, plies + count)));

  useEffect(() => {
    const strip = list.current;
    const item = strip?.children[Math.max(0, plies - 1)];
    if (!strip || !(item instanceof HTMLElement)) return;
    const centre = () => {
      strip.scrollLeft =
        item.offsetLeft - (strip.clientWidth - item.offsetWidth) / 2;
    };
    // It calls at once, and again if the board or the type changes size.
    const watcher = new ResizeObserver(centre);
    for (const it of [strip, item]) watcher.observe(it);
    return () => watcher.disconnect();
  }, [plies]);

  useKey((event) => {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (count && !isTaken(event)) stepBy(count);
  });

  return (
    <div className={styles.strip}>
      <IconButton
        icon={ChevronLeft}
        label={say('previous-move')}
        disabled={plies === 0}
        onClick={() => stepBy(-1)}
      />
      <ol ref={list} aria-label={say('the-score')}>
        {itemsOf(score, plies).map(({ text, ply, current }) => (
          <li key={ply} aria-current={current}>
            <button
              type="button"
              tabIndex={-1}
              aria-label={say('show-move', { move: text })}
              onClick={() => visit(ply)}
            >
              {text}
            </button>
          </li>
        ))}
      </ol>
      <IconButton
        icon={ChevronRight}
        label={say('next-move')}
        disabled={plies === score.steps.length}
        onClick={() => stepBy(1)}
      />
      <p className="visually-hidden" aria-live="polite">
        {last
          ? say('move-shown', { written: numbered(last), step: last })
          : say('no-move-shown')}
      </p>
    </div>
  );
}
