import { Sprout } from 'lucide-react';
import { Link } from 'wouter';
import say from '#words/class-progress';
import sayTopic from '#words/topics';
import { STATES } from '../../../../club/grid/tries.ts';
import { dayAt, daysFrom } from '../../../../club/homework/due.ts';
import { countOf, type Duty } from '../../../../club/homework/duties.ts';
import { tellSubject } from '../../../../club/homework/tell-homework.ts';
import {
  isCredible,
  LESSONS,
  type Report,
  stagesWon,
} from '../../../../club/reports/report.ts';
import { titleOf } from '../../../../course/outline.ts';
import { tellDate } from '../../../../words/dates.ts';
import { Marked } from '../../../kit/Marked.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { useQueryValue } from '../../../kit/use-query.ts';
import { Named } from '../class/Named.tsx';
import { gridPath, sectionPath } from '../class/section.ts';
import table from '../class/Table.module.css';
import styles from './Progress.module.css';
import type { Pupil } from './use-progress.ts';

/** Each puts the least first, and leaves equals in the order of their names. */
const ORDERS = {
  name: () => 0,
  'fewest-lessons': ({ report }) => report?.lessons ?? LESSONS.length,
  'most-lessons': ({ report }) => -(report?.lessons ?? 0),
  'longest-away': ({ report }) => report?.workedAt ?? Number.MAX_VALUE,
  'most-left': ({ duties = [] }) => countOf(duties, 'done') - duties.length,
} satisfies Record<string, (pupil: Pupil) => number>;

const ORDER_NAMES = Object.keys(ORDERS) as (keyof typeof ORDERS)[];

/** Past this, a date says more than a count of days. */
const MOST_DAYS = 30;

function tellLastWorked(at: number, now: number): string {
  if (at === 0) return say('never-worked');
  if (!isCredible(at, now)) return say('wrong-clock');
  const days = Math.max(0, daysFrom(dayAt(at), dayAt(now)));
  if (days <= MOST_DAYS) return say('worked-lately', { days });
  return say('worked-on', { date: tellDate(at, 'medium') });
}

const COUNTED = ['badges', 'puzzles', 'games'] as const;

function Achieved({ report }: { report: Report }) {
  const { next, puzzles, games, unreadable } = report;
  const lessons = { done: report.lessons, of: LESSONS.length };
  const counts = { badges: stagesWon(report).length, puzzles, games };
  return (
    <>
      {say('lessons', lessons)}
      <Meter {...lessons} />
      <span className={styles.counts}>
        {COUNTED.filter((it) => counts[it] > 0).map((it) => (
          <span key={it}> {say(it, { count: counts[it] })}</span>
        ))}
      </span>{' '}
      <small>
        {next
          ? say('next-lesson', { title: titleOf({ id: next }) })
          : say('course-finished')}
      </small>
      {unreadable > 0 && (
        <small>{say('unreadable', { count: unreadable })}</small>
      )}
    </>
  );
}

function tellResult({ result }: Duty): string {
  const met = STATES.filter((it) => it !== 'unreached').filter(
    (it) => result[it] > 0,
  );
  if (met.length === 0) return say('not-begun');
  const counts = met.map((state) =>
    say('cells', { state, count: result[state] }),
  );
  return say('result', { ...result, counts });
}

function Homework(props: { classId: string; duties: readonly Duty[] }) {
  const { classId, duties } = props;
  const duty = duties.at(-1);
  if (!duty) return <small>{say('none-set')}</small>;
  const [done, overdue] = [countOf(duties, 'done'), countOf(duties, 'overdue')];
  const missing = duties.findLast(({ state }) => state === 'overdue')?.homework;
  const { id, material } = duty.homework;
  return (
    <>
      {done === duties.length ? (
        <span data-done>{say('all-done')}</span>
      ) : (
        say('some-done', { done, of: duties.length })
      )}{' '}
      {missing && (
        <Link
          className={styles.overdue}
          href={gridPath(classId, missing.id)}
          title={tellSubject(missing.material)}
        >
          {say('overdue', { overdue })}
        </Link>
      )}{' '}
      <Link className={styles.subject} href={gridPath(classId, id)}>
        <Marked parts={say('latest', { title: tellSubject(material) })} />
      </Link>{' '}
      <small>{tellResult(duty)}</small>
    </>
  );
}

const reportPath = (classId: string, pupilId: string): string =>
  `${sectionPath(classId, 'reports')}?pupils=${pupilId}`;

function Row(props: { classId: string; pupil: Pupil; now: number }) {
  const { classId, pupil, now } = props;
  const { id, name, report, duties } = pupil;
  return (
    <tr>
      <th scope="row">
        <Named name={name}>
          <Link href={reportPath(classId, id)} title={say('report-on', pupil)}>
            <bdi>{name}</bdi>
          </Link>{' '}
          {report && <small>{tellLastWorked(report.workedAt, now)}</small>}
        </Named>
      </th>
      {report ? (
        <>
          <td>
            <Achieved report={report} />
          </td>
          <td data-label={say('commonest-label')}>
            {report.commonest ? (
              <>
                {sayTopic(report.commonest.topic)}{' '}
                <small>{say('lately', report.commonest)}</small>
              </>
            ) : (
              <small>{say('none-seen')}</small>
            )}
          </td>
          <td data-label={say('homework-label')}>
            {duties ? (
              <Homework {...{ classId, duties }} />
            ) : (
              <small>{say('counting')}</small>
            )}
          </td>
        </>
      ) : (
        <td colSpan={3}>
          <small>{say('counting')}</small>
        </td>
      )}
    </tr>
  );
}

export function PupilTable(props: {
  classId: string;
  pupils: readonly Pupil[];
  now: number;
}) {
  const { classId, pupils, now } = props;
  const [chosen, choose] = useQueryValue('order');
  const order = ORDER_NAMES.find((it) => it === chosen) ?? 'name';
  const rankOf: (pupil: Pupil) => number = ORDERS[order];
  return (
    <Panel title={say('each-pupil')} icon={Sprout}>
      <label className={styles.choice}>
        {say('order-by')}
        <select value={order} onChange={({ target }) => choose(target.value)}>
          {ORDER_NAMES.map((order) => (
            <option key={order} value={order}>
              {say('order', { order })}
            </option>
          ))}
        </select>
      </label>
      <div className={table.frame}>
        <table className={`${table.table} ${styles.pupils}`}>
          <thead>
            <tr>
              <th scope="col">{say('pupil-column')}</th>
              <th scope="col">{say('progress-column')}</th>
              <th scope="col">{say('commonest-column')}</th>
              <th scope="col">{say('homework-column')}</th>
            </tr>
          </thead>
          <tbody>
            {pupils
              .toSorted((a, b) => rankOf(a) - rankOf(b))
              .map((pupil) => (
                <Row key={pupil.id} {...{ classId, pupil, now }} />
              ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
