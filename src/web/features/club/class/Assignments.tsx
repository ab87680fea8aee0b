// What the class is set, and the way to set more.
import { History, Library, ListChecks, Plus } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import say from '#words/set-work';
import sets from '#words/sets';
import { dayAt, isPast, soonestFirst } from '../../../../club/homework/due.ts';
import type { Listed } from '../../../../club/homework/homework.ts';
import { Trouble } from '../../../club/Request.tsx';
import { useAnswer } from '../../../club/use-answer.ts';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import { TEACH_PATH } from '../../../routes.ts';
import { ChangeWork } from '../../../teach/homework/ChangeWork.tsx';
import type { SectionProps } from './section.ts';
import { WorkRows } from './WorkRows.tsx';

/** It shows the course's boards, which the rest of the page has no need of. */
const SetWork = lazy(() => import('../../../teach/homework/SetWork.tsx'));

export default function Assignments({ classroom }: SectionProps) {
  const { id: classId, pupils } = classroom;
  const { answer, error, refresh } = useAnswer('classHomework', { classId });
  const [isSetting, setSetting] = useState(false);
  const [changing, setChanging] = useState<string>();
  const [showsPast, setShowsPast] = useState(false);
  if (!answer) return <Trouble>{error?.message}</Trouble>;

  const { homework } = answer;
  const today = dayAt(Date.now());
  const current = homework.filter((it) => !isPast(it, today));
  const past = homework.filter((it) => isPast(it, today)).reverse();
  const changed = homework.find(({ id }) => id === changing);
  const rowsOf = (some: readonly Listed[]) => (
    <WorkRows
      {...{ homework: some, classroom, today, refresh }}
      onChange={setChanging}
    />
  );

  return (
    <>
      <ButtonRow>
        <Button look="primary" icon={Plus} onClick={() => setSetting(true)}>
          {say('set-work')}
        </Button>
        <LinkButton href={TEACH_PATH} icon={Library}>
          {sets('your-sets')}
        </LinkButton>
      </ButtonRow>
      {current.length > 0 ? (
        rowsOf(current.sort(soonestFirst))
      ) : (
        <Empty picture={<ListChecks />} {...say('nothing-set')} />
      )}
      {past.length > 0 && (
        <Fold
          title={say('past', { count: past.length })}
          icon={History}
          onToggle={setShowsPast}
        >
          {showsPast && rowsOf(past)}
        </Fold>
      )}
      <Suspense>
        {isSetting && (
          <SetWork
            {...{ classroom, homework, refresh }}
            onClose={() => setSetting(false)}
          />
        )}
      </Suspense>
      {changed && (
        <ChangeWork
          {...{ work: changed, pupils, today, refresh }}
          onClose={() => setChanging(undefined)}
        />
      )}
    </>
  );
}
