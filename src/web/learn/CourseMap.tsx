import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Lesson } from '../../course/exercise.ts';
import { nextLesson } from '../../course/next-step.ts';
import { doneSteps, isDone, type Progress } from '../../course/progress.ts';
import { SMALL_GAMES } from '../../course/small-games/small-games.ts';
import type { Stage } from '../../course/stage.ts';
import { STAGES } from '../../course/stages.ts';
import { PieceBadge } from '../board/PieceIcon.tsx';
import { useProgress } from '../storage/progress.ts';
import { StorageWarning } from '../storage/StorageWarning.tsx';
import { useSettings } from '../storage/use-settings.ts';
import { ButtonRow, LinkButton } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Badge } from './Badge.tsx';
import styles from './CourseMap.module.css';
import { lessonPath, RULES_PATH, smallGamePath } from './paths.ts';

interface StopProps {
  href: string;
  title: string;
  note?: string;
  picture: ReactNode;
  isDone?: boolean;
  isNext?: boolean;
}

function Stop({ href, title, note, picture, isDone, isNext }: StopProps) {
  return (
    <li>
      <Link
        href={href}
        className={styles.stop}
        data-done={isDone || undefined}
        aria-current={isNext ? 'step' : undefined}
      >
        {picture}
        <span>
          {title} {note && <small>{note}</small>}
        </span>
      </Link>
    </li>
  );
}

function standingIn(progress: Progress, lesson: Lesson) {
  const [done, all] = [doneSteps(progress, lesson).length, lesson.steps.length];
  if (all > 0 ? done === all : isDone(progress, lesson.id)) {
    return { isDone: true, note: '✓ Done' };
  }
  if (all === 0) return { note: 'with five tips' };
  return { note: done > 0 ? `${done} of ${all} steps` : `${all} steps` };
}

function StageRow(props: { stage: Stage; progress: Progress; next?: Lesson }) {
  const { stage, progress, next } = props;
  const { test, badge } = stage;
  const isEarned = isDone(progress, test.id);
  return (
    <li className={styles.stage} data-done={isEarned || undefined}>
      <h2>{stage.title}</h2>
      <p>{stage.summary}</p>
      <ul className={styles.stops}>
        {stage.lessons.map((lesson) => (
          <Stop
            key={lesson.id}
            href={lessonPath(lesson.id)}
            title={lesson.title}
            picture={<PieceBadge color="white" role={lesson.mark} />}
            isNext={lesson === next}
            {...standingIn(progress, lesson)}
          />
        ))}
        <Stop
          href={lessonPath(test.id)}
          title={isEarned ? badge : 'Take the test'}
          note={isEarned ? '✓ Badge won' : `for the ${badge} badge`}
          picture={<Badge stage={stage} isEarned={isEarned} />}
          isDone={isEarned}
          isNext={test === next}
        />
      </ul>
    </li>
  );
}

function SmallGames() {
  return (
    <section className={styles.games}>
      <h2>Little games</h2>
      <p>You can play these as soon as you know a few pieces.</p>
      <ul className={styles.stops}>
        {SMALL_GAMES.map(({ id, title, mark }) => (
          <Stop
            key={id}
            href={smallGamePath(id)}
            title={title}
            picture={<PieceBadge color="black" role={mark} />}
          />
        ))}
      </ul>
    </section>
  );
}

export function CourseMap() {
  const progress = useProgress();
  const next = nextLesson(progress, useSettings().knowsMoves);
  return (
    <Sheet title="Learn to play" isWide>
      <p>
        Go in order, or pick anything you like. If you know the moves already,
        you can take just the tests.
      </p>
      <ButtonRow>
        <LinkButton href={next ? lessonPath(next.id) : '/play'} look="primary">
          {next
            ? `${progress.length > 0 ? 'Next' : 'Start'}: ${next.title}`
            : 'Play a game'}
        </LinkButton>
        <LinkButton href={RULES_PATH}>Look up a rule</LinkButton>
      </ButtonRow>
      <StorageWarning />
      <ol className={styles.map}>
        {STAGES.map((stage) => (
          <StageRow key={stage.title} {...{ stage, progress, next }} />
        ))}
      </ol>
      <SmallGames />
    </Sheet>
  );
}
