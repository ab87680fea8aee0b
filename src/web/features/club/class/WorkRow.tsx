// One piece of work: for whom, by when, and how many have finished.
import { Pencil } from 'lucide-react';
import { Suspense } from 'react';
import { Link } from 'wouter';
import say from '#words/set-work';
import type { ClassResults } from '../../../../club/calls/grid.ts';
import { isComplete } from '../../../../club/class/assignments.ts';
import { daysFrom, isPast } from '../../../../club/class/due.ts';
import { resultOf } from '../../../../club/class/grid.ts';
import { isSetTo, type Listed } from '../../../../club/class/homework.ts';
import { tellDay, tellSubject } from '../../../../club/class/tell-homework.ts';
import type { Classroom } from '../../../../club/views.ts';
import { IconButton } from '../../../kit/Button.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { NewVersion } from '../../../teach/homework/NewVersion.tsx';
import { SubjectPicture } from '../../../teach/SubjectPicture.tsx';
import styles from './Assignments.module.css';
import { gridPath } from './section.ts';

interface Props {
  work: Listed;
  classroom: Classroom;
  results: ClassResults | undefined;
  today: string;
  refresh(): Promise<void>;
  onChange(): void;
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
  const all = found?.results.flatMap((it) => (it ? resultOf(it) : [])) ?? [];
  const [finished, of] = [all.filter(isComplete).length, all.length];
  return (
    <span className={styles.finished}>
      {of > 0 && say('finished', { finished, of })}
      {of > 0 && <Meter done={finished} of={of} />}
    </span>
  );
}

export function WorkRow(props: Props) {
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
        onClick={onChange}
      />
      <Suspense>
        {!isPast(work, today) && <NewVersion work={work} onDone={refresh} />}
      </Suspense>
    </li>
  );
}
