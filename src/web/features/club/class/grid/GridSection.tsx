// The class page's tab: which work, and its grid.
import { Grid3x3, ListChecks } from 'lucide-react';
import { useSearchParams } from 'wouter';
import say from '#words/grid-page';
import type { Listed } from '../../../../../club/homework/homework.ts';
import { tellSubject } from '../../../../../club/homework/tell-homework.ts';
import {
  outlineOf,
  STAGES,
  stageWords,
  titleOf,
} from '../../../../../course/outline.ts';
import { tellDate } from '../../../../../words/dates.ts';
import { Trouble } from '../../../../club/Request.tsx';
import { useAnswer } from '../../../../club/use-answer.ts';
import { LinkButton } from '../../../../kit/Button.tsx';
import { Empty } from '../../../../kit/Empty.tsx';
import { NoPupils } from '../NoPupils.tsx';
import { type SectionProps, sectionPath } from '../section.ts';
import styles from './Grid.module.css';
import { WorkGrid } from './WorkGrid.tsx';

/** No id of homework has a colon. */
const LESSON = 'lesson:';

function datedTitle({ material, due, setAt }: Listed): string {
  const title = tellSubject(material);
  if (due) return say('work-due', { title, day: tellDate(due, 'brief') });
  return setAt
    ? say('work-set', { title, day: tellDate(setAt, 'brief') })
    : title;
}

function labelOf(homework: Listed): string {
  const [title, count] = [datedTitle(homework), homework.pupilIds?.length];
  return count ? say('work-for', { title, count }) : title;
}

interface ChoiceProps {
  homework: readonly Listed[];
  chosen: string;
  onChoose(value: string): void;
}

function WorkChoice({ homework, chosen, onChoose }: ChoiceProps) {
  return (
    <label className={styles.choice}>
      {say('work')}
      <select value={chosen} onChange={({ target }) => onChoose(target.value)}>
        {!chosen && <option value="">{say('choose')}</option>}
        {homework.length > 0 && (
          <optgroup label={say('set-group')}>
            {homework.toReversed().map((it) => (
              <option key={it.id} value={it.id}>
                {labelOf(it)}
              </option>
            ))}
          </optgroup>
        )}
        {STAGES.map((stage) => (
          <optgroup key={stage.id} label={stageWords(stage).title}>
            {[...stage.lessons, stage.test].map((it) => (
              <option key={it.id} value={LESSON + it.id}>
                {titleOf(it)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export default function GridSection({ classroom }: SectionProps) {
  const { id: classId, pupils } = classroom;
  const [query, setQuery] = useSearchParams();
  const { answer, error } = useAnswer('classHomework', { classId });
  if (pupils.length === 0)
    return <NoPupils classId={classId}>{say('no-pupils')}</NoPupils>;
  if (!answer) return <Trouble>{error?.message}</Trouble>;

  const asked = query.get('work') ?? answer.homework.at(-1)?.id ?? '';
  const homework = answer.homework.find(({ id }) => id === asked);
  const lesson = outlineOf(asked.split(LESSON)[1]);
  const material =
    homework?.material ??
    (lesson && ({ kind: 'lesson', id: lesson.id } as const));
  return (
    <>
      <WorkChoice
        homework={answer.homework}
        chosen={material ? asked : ''}
        onChoose={(work) => setQuery({ work }, { replace: true })}
      />
      {material ? (
        <WorkGrid key={asked} {...{ classroom, material, homework }} />
      ) : (
        <Empty
          picture={<Grid3x3 />}
          title={say(asked ? 'gone' : 'nothing-set')}
          text={say(asked ? 'gone-note' : 'nothing-set-note')}
        >
          <LinkButton
            href={sectionPath(classId, 'assignments')}
            look="primary"
            icon={ListChecks}
          >
            {say('set-work')}
          </LinkButton>
        </Empty>
      )}
    </>
  );
}
