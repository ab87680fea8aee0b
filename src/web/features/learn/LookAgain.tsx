import { useId } from 'react';
import { Link } from 'wouter';
import say from '#words/learn';
import { type Outline, titleOf } from '../../../course/outline.ts';
import { LessonPicture } from '../../board/LessonPicture.tsx';
import { lessonPath } from '../../routes.ts';
import styles from './LookAgain.module.css';

interface Props {
  lessons: readonly Outline[];
  title?: string | undefined;
}

/** The lessons behind the misses in a test. */
export function LookAgain({ lessons, title }: Props) {
  const label = useId();
  if (lessons.length === 0) return null;
  return (
    <div className={styles.again}>
      <p id={label}>{title ?? say('to-look-at', { count: lessons.length })}</p>
      <ul aria-labelledby={label}>
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <Link href={lessonPath(lesson.id)}>
              <span className={styles.picture}>
                <LessonPicture lesson={lesson} />
              </span>
              {titleOf(lesson)}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
