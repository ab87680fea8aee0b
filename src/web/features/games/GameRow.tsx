import {
  Download,
  Microscope,
  Play,
  Search,
  Trash2,
  Trophy,
} from 'lucide-react';
import { Link } from 'wouter';
import say from '#words/games';
import type { Entry } from '../../../study/archive/entries.ts';
import { outcomeOf } from '../../../study/archive/search.ts';
import { SeatPicture } from '../../game/SeatPicture.tsx';
import { detailsOf, resultOf, titleOf } from '../../game/wording.ts';
import { IconButton } from '../../kit/Button.tsx';
import { Initial, Pair } from '../../kit/Initial.tsx';
import { analysisOf, pathOf, reviewOf } from '../../routes.ts';
import styles from './Games.module.css';
import { useHasNotes } from './use-has-notes.ts';
import type { ShelfState } from './use-shelf.ts';

/** The opponent; where no side is the learner's, both players. */
function Players({ played, you, heading }: Entry) {
  if (played) return <SeatPicture seat={played.against} />;
  const names = you
    ? [heading[you === 'white' ? 'black' : 'white']]
    : [heading.white, heading.black];
  const [first, second] = names.filter(Boolean);
  if (!first) return <Microscope />;
  if (!second) return <Initial name={first} />;
  return (
    <Pair>
      <Initial name={first} />
      <Initial name={second} />
    </Pair>
  );
}

export function GameRow({ entry, state }: { entry: Entry; state: ShelfState }) {
  const title = titleOf(entry.heading);
  const labels = say('labels', { title });
  const lesson = entry.review?.lesson;
  const hasNotes = useHasNotes(entry);
  const isOpen = entry.kind === 'unfinished';
  const hasWon = outcomeOf(entry) === 'won';
  return (
    <li className={styles.row}>
      <Link href={isOpen ? pathOf(entry.id) : analysisOf(entry.id)}>
        <span className={styles.picture}>
          <Players {...entry} />
        </span>
        <span className={styles.about}>
          <strong>{title}</strong>
          <span>
            <b data-won={hasWon || undefined}>
              {hasWon && <Trophy />}
              {resultOf(entry)}
            </b>{' '}
            {detailsOf(entry, hasNotes)}
          </span>
          {lesson && <span>{say('lesson', { lesson })}</span>}
        </span>
        <span className={styles.verb} data-open={isOpen}>
          <Play /> {isOpen ? say('resume') : say('replay')}
        </span>
      </Link>
      <div className={styles.actions}>
        {' '}
        {!isOpen && entry.heading.plies > 0 && (
          <Link
            href={reviewOf(entry.id)}
            className={styles.review}
            aria-label={labels.review}
          >
            <Search />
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
      </div>{' '}
    </li>
  );
}
