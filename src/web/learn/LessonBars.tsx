// What stands above and below a lesson's board.
import type { Color } from 'adoube/rules';
import { Link } from 'wouter';
import { colorName } from '../../coach/phrases.ts';
import type { Exercise } from '../../course/exercise.ts';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Title.tsx';
import styles from './LessonBars.module.css';
import { MAP_PATH } from './paths.ts';

export function Heading({ title, color }: { title: string; color?: Color }) {
  return (
    <div className={styles.heading}>
      <Link href={MAP_PATH} aria-label="All lessons" title="All lessons">
        <Icon name="back" />
      </Link>
      <Title>{title}</Title>
      {color && <p data-color={color}>You: {colorName(color)}</p>}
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
      aria-label={`Step ${index + 1} of ${steps.length}`}
    >
      {steps.map((step, i) => (
        <button
          key={step.id}
          type="button"
          disabled={!onPick}
          aria-label={`Step ${i + 1}${done.includes(step) ? ', done' : ''}`}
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
