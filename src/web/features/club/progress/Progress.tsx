import { Award, FileText, Lightbulb, Users } from 'lucide-react';
import { Link } from 'wouter';
import say from '#words/class-progress';
import sayTopic from '#words/topics';
import type { ClassResults } from '../../../../club/calls/grid.ts';
import { finishedBy } from '../../../../club/homework/duties.ts';
import { tellSubject } from '../../../../club/homework/tell-homework.ts';
import { type Report, sharedMistake } from '../../../../club/reports/report.ts';
import { titleOf } from '../../../../course/outline.ts';
import { TOPICS } from '../../../../course/topics.ts';
import { Trouble } from '../../../club/Request.tsx';
import { ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { lessonPath } from '../../../routes.ts';
import { SubjectPicture } from '../../../teach/SubjectPicture.tsx';
import { NoPupils } from '../class/NoPupils.tsx';
import { gridPath, type SectionProps, sectionPath } from '../class/section.ts';
import { Counting } from './Counting.tsx';
import { PupilTable } from './PupilTable.tsx';
import { useProgress } from './use-progress.ts';

const LATEST_HOMEWORK = 3;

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

function DoneBy(props: {
  classId: string;
  homework: ClassResults['homework'][number];
}) {
  const { id, material, results } = props.homework;
  const tally = finishedBy(results);
  return (
    <Strip picture={<SubjectPicture {...material} />}>
      <p>
        <Marked
          parts={say('done-by', { title: tellSubject(material), ...tally })}
          as={{ link: <Link href={gridPath(props.classId, id)} /> }}
        />
      </p>
      <Meter {...tally} />
    </Strip>
  );
}

function ClassProgress({ classroom }: SectionProps) {
  const { id } = classroom;
  const { pupils, results, waiting, now, trouble } = useProgress(classroom);
  const reports = pupils.flatMap(({ report }) => report ?? []);
  const counted = results && !results.isBehind ? results.homework : [];
  const latest = counted.slice(-LATEST_HOMEWORK).toReversed();
  return (
    <>
      <Trouble>{trouble}</Trouble>
      <Panel title={say('whole-class')} icon={Users}>
        <Counting waiting={waiting} of={pupils.length} />
        {reports.length > 0 && <SharedMistake reports={reports} />}
        {latest.map((it) => (
          <DoneBy key={it.id} classId={id} homework={it} />
        ))}
        <ButtonRow>
          <LinkButton href={sectionPath(id, 'reports')} icon={FileText}>
            {say('to-reports')}
          </LinkButton>
          <LinkButton href={sectionPath(id, 'certificates')} icon={Award}>
            {say('to-certificates')}
          </LinkButton>
        </ButtonRow>
      </Panel>
      <PupilTable classId={id} {...{ pupils, now }} />
    </>
  );
}

export function Progress(props: SectionProps) {
  const { id, pupils } = props.classroom;
  if (pupils.length > 0) return <ClassProgress {...props} />;
  return <NoPupils classId={id}>{say('no-pupils')}</NoPupils>;
}
