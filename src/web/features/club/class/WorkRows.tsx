// Each piece of work: for whom, by when, and how many have finished.
import { ChevronDown, Pencil } from 'lucide-react';
import { Suspense, useState } from 'react';
import { Link } from 'wouter';
import say from '#words/set-work';
import type { ClassResults } from '../../../../club/calls/grid.ts';
import { RESULTS_AT_ONCE } from '../../../../club/grid/grid.ts';
import { daysFrom, isPast } from '../../../../club/homework/due.ts';
import { finishedBy } from '../../../../club/homework/duties.ts';
import { isSetTo, type Listed } from '../../../../club/homework/homework.ts';
import {
  tellDay,
  tellSubject,
} from '../../../../club/homework/tell-homework.ts';
import type { Classroom } from '../../../../club/views.ts';
import { useAnswer } from '../../../club/use-answer.ts';
import { Button, ButtonRow, IconButton } from '../../../kit/Button.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { NewVersion } from '../../../teach/homework/NewVersion.tsx';
import { SubjectPicture } from '../../../teach/SubjectPicture.tsx';
import { gridPath } from './section.ts';
import styles from './WorkRows.module.css';

interface Shared {
  classroom: Classroom;
  today: string;
  refresh(): Promise<void>;
  onChange(homeworkId: string): void;
}

interface Props extends Shared {
  work: Listed;
  results: ClassResults | undefined;
}

const MOST_NAMES = 4;

function tellWho({ work, classroom: { pupils } }: Props): string {
  if (!work.pupilIds) return say('whole-class');
  const names = pupils.flatMap((it) => (isSetTo(work, it.id) ? it.name : []));
  const count = names.length;
  return say(count > MOST_NAMES ? 'for-many' : 'for-names', { names, count });
}

function tellDue({ work: { due }, today }: Props): string {
  if (!due) return say('no-date');
  const [days, day] = [daysFrom(today, due), tellDay(due, today)];
  return say(days < 0 ? 'was-due' : 'due', { days, day });
}

function Finished({ work, results }: Props) {
  const found = results?.homework.find(({ id }) => id === work.id);
  const { done: finished, of } = finishedBy(found?.results);
  return (
    <span className={styles.finished}>
      {of > 0 && say('finished', { finished, of })}
      {of > 0 && <Meter done={finished} of={of} />}
    </span>
  );
}

function WorkRow(props: Props) {
  const { work, classroom, today, refresh, onChange } = props;
  const title = tellSubject(work.material);
  const terms = { who: tellWho(props), when: tellDue(props) };
  return (
    <li className={styles.row}>
      <Link href={gridPath(classroom.id, work.id)}>
        <span className={styles.picture}>
          <SubjectPicture {...work.material} />
        </span>
        <span className={styles.words}>
          <b>{title}</b>{' '}
          <small>
            {say('terms', { ...terms, isAfresh: work.countsFrom > 0 })}
          </small>
        </span>{' '}
        <Finished {...props} />
      </Link>
      <IconButton
        icon={Pencil}
        label={say('change', { title })}
        onClick={() => onChange(work.id)}
      />
      <Suspense>
        {!isPast(work, today) && <NewVersion work={work} onDone={refresh} />}
      </Suspense>
    </li>
  );
}

/** A long list comes a page at a time, since each page's counts are worked out. */
export function WorkRows(props: Shared & { homework: readonly Listed[] }) {
  const { homework, ...shared } = props;
  const page = homework.slice(0, RESULTS_AT_ONCE);
  const rest = homework.slice(RESULTS_AT_ONCE);
  const [showsRest, setShowsRest] = useState(false);
  const { answer: results } = useAnswer('classResults', {
    classId: shared.classroom.id,
    homeworkIds: page.map(({ id }) => id).sort(),
  });
  return (
    <>
      <ul className={styles.rows}>
        {page.map((work) => (
          <WorkRow key={work.id} {...{ ...shared, work, results }} />
        ))}
      </ul>
      {rest.length > 0 && showsRest && <WorkRows {...shared} homework={rest} />}
      {rest.length > 0 && !showsRest && (
        <ButtonRow>
          <Button icon={ChevronDown} onClick={() => setShowsRest(true)}>
            {say('show-more', { count: rest.length })}
          </Button>
        </ButtonRow>
      )}
    </>
  );
}
