// What stands above and below a lesson's board.

import type { Color } from 'adoube/rules';
import { ChevronLeft } from 'lucide-react';
import { Link } from 'wouter';
import say from '#words/runner';
import type { Exercise } from '../../exercise/exercise.ts';
import { Title } from '../kit/Title.tsx';
import { MAP_PATH, PRACTICE_PATH } from '../routes.ts';
import styles from './LessonBars.module.css';

const WAYS_BACK = {
  lessons: [MAP_PATH, 'all-lessons'],
  practice: [PRACTICE_PATH, 'all-practice'],
} as const;

interface HeadingProps {
  title: string;
  color?: Color | undefined;
  back?: keyof typeof WAYS_BACK;
}

export function Heading({ title, color, back = 'lessons' }: HeadingProps) {
  const [href, label] = WAYS_BACK[back];
  return (
    <div className={styles.heading}>
      <Link href={href} aria-label={say(label)} title={say(label)}>
        <ChevronLeft />
      </Link>
      <Title>{title}</Title>
      {color && <p data-color={color}>{say('you-are', { color })}</p>}
    </div>
  );
}

interface PipsProps {
  steps: readonly Exercise[];
  done: readonly Exercise[];
  index: number;
  /** Left out, the steps come only in order. */
  onPick: ((index: number) => void) | undefined;
}

export function Pips({ steps, done, index, onPick }: PipsProps) {
  return (
    <nav
      className={styles.pips}
      aria-label={say('step-of', { number: index + 1, count: steps.length })}
    >
      {steps.map((step, i) => (
        <button
          key={step.id}
          type="button"
          disabled={!onPick}
          aria-label={say('step', {
            number: i + 1,
            isDone: done.includes(step),
          })}
          aria-current={i === index ? 'step' : undefined}
          data-done={done.includes(step) || undefined}
          onClick={() => onPick?.(i)}
        >
          <span>{done.includes(step) && onPick ? '✓' : i + 1}</span>
        </button>
      ))}
    </nav>
  );
}
