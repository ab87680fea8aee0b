import { Download, Trash2 } from 'lucide-react';
import { Link } from 'wouter';
import say from '#words/games';
import type { Entry } from '../../../study/archive/entries.ts';
import { detailsOf, resultOf, titleOf } from '../../game/wording.ts';
import { IconButton } from '../../kit/Button.tsx';
import { analysisOf, pathOf, reviewOf } from '../../routes.ts';
import styles from './Games.module.css';
import { useHasNotes } from './use-has-notes.ts';
import type { ShelfState } from './use-shelf.ts';

export function GameRow({ entry, state }: { entry: Entry; state: ShelfState }) {
  const title = titleOf(entry.heading);
  const labels = say('labels', { title });
  const lesson = entry.review?.lesson;
  const hasNotes = useHasNotes(entry);
  const isOpen = entry.kind === 'unfinished';
  return (
    <li className={styles.row}>
      <Link href={isOpen ? pathOf(entry.id) : analysisOf(entry.id)}>
        <span className={styles.about}>
          <strong>{title}</strong>
          <span>
            <b>{resultOf(entry)}</b> · {detailsOf(entry, hasNotes)}
          </span>
          {lesson && <span>{say('lesson', { lesson })}</span>}
        </span>
        <span className={styles.verb} data-open={isOpen}>
          {isOpen ? say('resume') : say('replay')}
        </span>
      </Link>
      {!isOpen && entry.heading.plies > 0 && (
        <Link
          href={reviewOf(entry.id)}
          className={styles.review}
          aria-label={labels.review}
        >
          {say('review')}
        </Link>
      )}
      <IconButton
        icon={Download}
        label={labels.save}
        onClick={() => state.save([entry], `${title} ${entry.heading.date}`)}
      />
      <IconButton
        icon={Trash2}
        label={labels.remove}
        onClick={() => state.remove([entry])}
      />
    </li>
  );
}
