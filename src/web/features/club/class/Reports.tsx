import { Lightbulb, RefreshCw, Sprout, Users } from 'lucide-react';
import { Link } from 'wouter';
import say from '#words/class';
import sayTopic from '#words/topics';
import {
  type Assigned,
  describeTally,
  isComplete,
  tellAssignment,
} from '../../../../club/class/assignments.ts';
import { type Report, sharedMistake } from '../../../../club/class/report.ts';
import { titleOf } from '../../../../course/outline.ts';
import { TOPICS } from '../../../../course/topics.ts';
import { Trouble } from '../../../club/Request.tsx';
import { Button } from '../../../kit/Button.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { lessonPath } from '../../../routes.ts';
import { AssignmentPicture } from './AssignmentPicture.tsx';
import { Named } from './Named.tsx';
import { NoPupils } from './NoPupils.tsx';
import type { SectionProps } from './section.ts';
import styles from './Table.module.css';
import { useReports } from './use-reports.ts';

function SharedMistake({ reports }: { reports: readonly Report[] }) {
  const shared = sharedMistake(reports);
  if (!shared)
    return <Strip picture={<Lightbulb />}>{say('no-mistakes')}</Strip>;
  const { lesson } = TOPICS[shared.topic];
  return (
    <Strip picture={<Lightbulb />}>
      <p>
        <Marked
          parts={say('shared-mistake', {
            mistake: sayTopic(shared.topic),
            count: shared.pupils,
            lesson: titleOf({ id: lesson }),
          })}
          as={{ link: <Link href={lessonPath(lesson)} /> }}
        />
      </p>
    </Strip>
  );
}

function Totals({ reports }: { reports: readonly Report[] }) {
  const doneBy = ({ kind, id }: Assigned) =>
    reports.filter(({ assigned }) =>
      assigned.some((it) => it.kind === kind && it.id === id && isComplete(it)),
    ).length;
  return reports[0]?.assigned.map((it) => (
    <Strip key={`${it.kind}/${it.id}`} picture={<AssignmentPicture {...it} />}>
      <p>
        <Marked
          parts={say('done-by', {
            title: tellAssignment(it),
            count: doneBy(it),
            of: reports.length,
          })}
        />
      </p>
      <Meter done={doneBy(it)} of={reports.length} />
    </Strip>
  ));
}

function Homework({ assigned }: { assigned: readonly Assigned[] }) {
  const left = assigned.filter((it) => !isComplete(it));
  if (assigned.length === 0) return <small>{say('none-set')}</small>;
  if (left.length === 0) return <span data-done>{say('all-done')}</span>;
  return (
    <details>
      <summary>
        {say('some-done', {
          count: assigned.length - left.length,
          of: assigned.length,
        })}
      </summary>
      {assigned.map((it) => (
        <small key={`${it.kind}/${it.id}`}>
          {tellAssignment(it)}: {describeTally(it)}
        </small>
      ))}
    </details>
  );
}

function Cells({ report }: { report: Report }) {
  const { lessons, badges, next, puzzles, commonest, unreadable } = report;
  return (
    <>
      <td>
        {say('achieved', { lessons, badges, puzzles })}
        <Meter {...lessons} />{' '}
        <small>
          {next
            ? say('next-lesson', { title: titleOf({ id: next }) })
            : say('course-finished')}
        </small>
        {unreadable > 0 && (
          <small>{say('unreadable', { count: unreadable })}</small>
        )}
      </td>
      <td data-label={say('commonest-label')}>
        {commonest ? (
          <>
            {sayTopic(commonest.topic)}{' '}
            <small>{say('lately', commonest)}</small>
          </>
        ) : (
          <small>{say('none-seen')}</small>
        )}
      </td>
      <td data-label={say('assignments-label')}>
        <Homework assigned={report.assigned} />
      </td>
    </>
  );
}

function ClassReports({ classroom }: SectionProps) {
  const { reports, isBusy, trouble, refresh } = useReports(classroom);
  const { pupils } = classroom;
  const known = pupils.flatMap(({ id }) => reports[id] ?? []);
  return (
    <>
      <Panel title={say('whole-class')} icon={Users}>
        <SharedMistake reports={known} />
        <Totals reports={known} />
        <Trouble>{trouble}</Trouble>
        <div>
          <Button icon={RefreshCw} disabled={isBusy} onClick={refresh}>
            {isBusy ? say('fetching-all') : say('fetch')}
          </Button>
        </div>
      </Panel>
      <Panel title={say('each-pupil')} icon={Sprout}>
        <table className={`${styles.table} ${styles.reports}`}>
          <thead>
            <tr>
              <th scope="col">{say('pupil-column')}</th>
              <th scope="col">{say('progress-column')}</th>
              <th scope="col">{say('commonest-column')}</th>
              <th scope="col">{say('assignments-column')}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ id, name }) => (
              <tr key={id}>
                <th scope="row">
                  <Named name={name} />
                </th>
                {reports[id] ? (
                  <Cells report={reports[id]} />
                ) : (
                  <td colSpan={3}>
                    {isBusy ? say('fetching') : say('not-fetched')}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
    </>
  );
}

export function Reports(props: SectionProps) {
  const { id, pupils } = props.classroom;
  if (pupils.length > 0) return <ClassReports {...props} />;
  return <NoPupils classId={id}>{say('no-reports')}</NoPupils>;
}
