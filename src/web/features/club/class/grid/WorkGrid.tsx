import { Download } from 'lucide-react';
import { Suspense, useEffect, useState } from 'react';
import say from '#words/grid-page';
import type { Work } from '../../../../../club/calls/grid.ts';
import { tallyOf } from '../../../../../club/grid/tries.ts';

import { endOfDay } from '../../../../../club/homework/due.ts';

import type { Listed, Subject } from '../../../../../club/homework/homework.ts';
import { isComplete } from '../../../../../club/homework/tally.ts';
import { tellSubject } from '../../../../../club/homework/tell-homework.ts';
import { type Classroom, PUZZLES_ASSIGNED } from '../../../../../club/views.ts';
import { nameOf } from '../../../../../teach/names.ts';
import type { Item } from '../../../../../teach/set.ts';
import { Trouble, useRequest } from '../../../../club/Request.tsx';
import { useAnswer } from '../../../../club/use-answer.ts';
import { call } from '../../../../host/club.ts';
import { CSV_TYPE, download, fileName } from '../../../../host/download.ts';
import { Button } from '../../../../kit/Button.tsx';
import { Note } from '../../../../kit/Note.tsx';
import styles from './Grid.module.css';
import { GridTable } from './GridTable.tsx';
import { Closer, Shared } from './later.ts';
import { Legend } from './marks.tsx';
import { cellsIn, type Opened, type View } from './view.ts';

/** A set is large, so it is asked for only until this edition of it has come. */
function useItems(homework: Listed | undefined): View['itemOf'] {
  const [kept, keep] = useState<{ edition: string; all: Map<string, Item> }>();
  const edition =
    homework?.material.kind === 'set' && homework.material.edition;
  const isWanted = edition && edition !== kept?.edition;
  const asked = isWanted ? { homeworkId: homework.id } : undefined;
  const material = useAnswer('homework', asked).answer?.material;
  useEffect(() => {
    if (!edition || material?.kind !== 'set') return;
    const items = material.set.items.toReversed();
    keep({ edition, all: new Map(items.map((it) => [nameOf(it), it])) });
  }, [edition, material]);
  return (name) =>
    name.startsWith('own:') ? kept?.all.get(name) : { id: name, name };
}

function Export(props: { work: Work; lateFrom?: number; name: string }) {
  const { name, ...asked } = props;
  const { isBusy, trouble, run } = useRequest();

  async function save(): Promise<void> {
    const language = document.documentElement.lang;
    const { text } = await call('exportGrid', { ...asked, language });
    download(fileName(name, 'csv'), new Blob([text], CSV_TYPE));
  }

  return (
    <div>
      <Button icon={Download} disabled={isBusy} onClick={() => run(save)}>
        {say('download')}
      </Button>
      <Trouble>{trouble}</Trouble>
    </div>
  );
}

function whatCounts(homework: Listed | undefined): string {
  if (!homework) return say('not-set');
  return say(homework.countsFrom === 0 ? 'counts-all' : 'counts-new');
}

interface Props {
  classroom: Classroom;
  material: Subject;
  /** Nothing, for a lesson that is looked at without having been set. */
  homework: Listed | undefined;
}

export function WorkGrid({ classroom, material, homework }: Props) {
  const { id: classId, name } = classroom;
  const work = homework
    ? { homeworkId: homework.id }
    : { classId, lessonId: material.id };
  const asked = {
    work,
    ...(homework?.due && { lateFrom: endOfDay(homework.due) }),
  };
  const { answer: grid, error } = useAnswer('grid', asked);
  const itemOf = useItems(homework);
  const [opened, onOpen] = useState<Opened>();
  if (!grid) return <Trouble>{error?.message}</Trouble>;
  if (grid.rows.length === 0) return <p>{say('nobody')}</p>;

  const view = { classId, work, grid, itemOf };
  const title = tellSubject(material);
  const length =
    material.kind === 'puzzles' ? PUZZLES_ASSIGNED : grid.exercises.length;
  const finished = grid.rows.filter((row) =>
    isComplete({ ...row, ...tallyOf(cellsIn(grid, row)), of: length }),
  );
  return (
    <div className={styles.work}>
      <div className={styles.top}>
        <div>
          <p>
            <b>
              {say('finished', {
                count: finished.length,
                of: grid.rows.length,
              })}
            </b>{' '}
            {grid.isBehind ? say('counting') : whatCounts(homework)}
          </p>
          <Note>{say(material.kind === 'puzzles' ? 'of-theme' : 'how')}</Note>
        </div>
        <Export {...asked} name={say('file', { name, title })} />
      </div>
      <Legend hasDate={!!homework?.due} />
      <GridTable {...{ ...view, title, length, onOpen }} />
      <Suspense>
        {grid.commonest.length > 0 && <Shared {...{ ...view, onOpen }} />}
      </Suspense>
      <Suspense>
        {opened && (
          <Closer {...{ ...view, opened }} onClose={() => onOpen(undefined)} />
        )}
      </Suspense>
    </div>
  );
}
