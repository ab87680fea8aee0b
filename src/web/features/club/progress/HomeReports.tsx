import { Eraser } from 'lucide-react';
import { memo } from 'react';
import say from '#words/class-progress';
import type { Classroom } from '../../../../club/views.ts';
import { ConfirmButton } from '../../../club/Confirm.tsx';
import { Trouble } from '../../../club/Request.tsx';
import { WhoFor } from '../../../club/WhoFor.tsx';
import { Desk } from '../../../kit/Desk.tsx';
import paper from '../../../kit/Print.module.css';
import { useChosen } from '../../../kit/use-query.ts';
import { sectionPath } from '../class/section.ts';
import { Counting } from './Counting.tsx';
import styles from './HomeReport.module.css';
import { HomeReport, isCrowded, TeachersLine } from './HomeReport.tsx';
import { useTeachersLines } from './teachers-lines.ts';
import { useProgress } from './use-progress.ts';

/** So that a letter typed on one page does not draw sixty again. */
const StillReport = memo(HomeReport);

export default function HomeReports({ classroom }: { classroom: Classroom }) {
  const { pupils, waiting, now, trouble } = useProgress(classroom);
  const { chosen } = useChosen(pupils);
  const { lines, change, isUnsaved } = useTeachersLines(classroom.id);
  const written = chosen.filter(({ id }) => lines[id]);
  const rubOut = async () =>
    change(Object.fromEntries(written.map(({ id }) => [id, ''])));
  return (
    <Desk
      title={say('reports-title', classroom)}
      about={say('reports-about', { count: chosen.length })}
      back={{ href: sectionPath(classroom.id, 'progress'), label: say('back') }}
      isPending={chosen.length === 0 || chosen.some(({ duties }) => !duties)}
      options={
        <>
          <Trouble>{isUnsaved ? say('lines-unsaved') : trouble}</Trouble>
          <Counting waiting={waiting} of={pupils.length} />
          <WhoFor pupils={pupils} />
        </>
      }
      controls={
        written.length > 0 && (
          <ConfirmButton
            {...say('rub-out', { count: written.length })}
            icon={Eraser}
            work={rubOut}
          />
        )
      }
    >
      {chosen.map(
        ({ id, name, report, duties }) =>
          report && (
            <article
              key={id}
              className={`${paper.page} ${styles.report}`}
              data-crowded={isCrowded(name, report)}
            >
              <StillReport
                {...{ name, report, duties, now }}
                of={classroom.name}
              />
              <TeachersLine
                name={name}
                line={lines[id] ?? ''}
                onChange={(line) => change({ [id]: line })}
              />
            </article>
          ),
      )}
    </Desk>
  );
}
