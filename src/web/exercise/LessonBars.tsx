// What stands over an exercise's board, in place of the navigation.

import type { Color } from 'adoube/rules';
import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import say from '#words/runner';
import { PieceBadge } from '../board/PieceIcon.tsx';
import { CardVoice } from '../kit/Card.tsx';
import { SettingsButton } from '../kit/SettingsButton.tsx';
import { Title } from '../kit/Title.tsx';
import { HOMEWORK_PATH, MAP_PATH, PRACTICE_PATH } from '../routes.ts';
import styles from './LessonBars.module.css';

export const WAYS_BACK = {
  lessons: [MAP_PATH, 'all-lessons'],
  practice: [PRACTICE_PATH, 'all-practice'],
  games: ['/games', 'all-games'],
  homework: [HOMEWORK_PATH, 'all-homework'],
} as const;

interface HeadProps {
  /** What the speaker reads. */
  card: ComponentProps<typeof CardVoice>;
  /** A `Heading`. */
  children: ReactNode;
}

/** The focus starts on the title. It follows the controls, so one Tab reaches the board. */
export function Head({ card, children }: HeadProps) {
  return (
    <>
      <div className={styles.tools}>
        <CardVoice {...card} />
        <span className={styles.settings}>
          <SettingsButton />
        </span>
      </div>
      {children}
    </>
  );
}

interface Way {
  href: string;
  label: string;
}

function wayTo(back: keyof typeof WAYS_BACK): Way {
  const [href, label] = WAYS_BACK[back];
  return { href, label: say(label) };
}

interface HeadingProps {
  title: string;
  /** Shown in the title's place. */
  stage?: string;
  color?: Color | undefined;
  back?: keyof typeof WAYS_BACK | Way;
  /** `Pips`, for which the title gives way on a phone. */
  children?: ReactNode;
}

export function Heading(props: HeadingProps) {
  const { title, stage, color, back = 'lessons', children } = props;
  const { href, label } = typeof back === 'string' ? wayTo(back) : back;
  return (
    <div className={styles.heading} data-steps={!!children || undefined}>
      <Link href={href} aria-label={label} title={label}>
        <X />
      </Link>
      {children}
      <Title hidden={!!stage}>{title}</Title>
      {stage && <strong>{stage}</strong>}
      {color && (
        <p className={styles.you} title={say('you-are', { color })}>
          <PieceBadge {...{ color, role: 'king' }} />
          <b>{say('you-are', { color })}</b>
        </p>
      )}
    </div>
  );
}

interface PipsProps {
  steps: readonly { id: string }[];
  done: readonly { id: string }[];
  index: number;
  /** Left out, the steps come only in order. */
  onPick: ((index: number) => void) | undefined;
  /** A long series shows ten at a time, so that each can still be tapped. */
  isPaged?: boolean;
}

export const MOST_PIPS = 10;

/** A progress bar, with a piece for each step. */
export function Pips({ steps, done, index, onPick, isPaged }: PipsProps) {
  const size = isPaged ? MOST_PIPS : steps.length;
  const from = Math.max(0, Math.min(index - size / 2, steps.length - size));
  return (
    <nav
      className={styles.pips}
      aria-label={say('step-of', { number: index + 1, count: steps.length })}
    >
      {[...steps.entries()].slice(from, from + size).map(([i, step]) => (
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
        />
      ))}
    </nav>
  );
}

/** The same, for so many questions that come in order. */
export function CountedPips(props: { index: number; count: number }) {
  const { index, count } = props;
  const steps = Array.from({ length: count }, (_, i) => ({ id: String(i) }));
  const done = steps.slice(0, index);
  return <Pips {...{ steps, done, index }} onPick={undefined} />;
}
