// A closer look: one pupil's tries at an exercise, or the whole class's slips.
import { Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useSearch } from 'wouter';
import sayCell from '#words/grid';
import say from '#words/grid-page';
import {
  type GridRow,
  gridCellOf,
  resultIn,
} from '../../../../../club/grid/grid.ts';
import { tellCell } from '../../../../../club/grid/tell-cell.ts';
import {
  type Deed,
  isSuccess,
  STATES,
  untilSolved,
} from '../../../../../club/grid/tries.ts';
import { Trouble } from '../../../../club/Request.tsx';
import { useAnswer } from '../../../../club/use-answer.ts';
import { LinkButton } from '../../../../kit/Button.tsx';
import { Dialog } from '../../../../kit/Dialog.tsx';
import { columnSlidePath } from '../../../../teach/slide-paths.ts';
import styles from './Closer.module.css';
import { Mark } from './marks.tsx';
import { type Entry, Replay } from './Replay.tsx';
import { useSlide } from './use-slide.ts';
import { cellAt, columnAt, type Opened, type View } from './view.ts';

interface Props extends View {
  opened: Opened;
  onClose(): void;
}

const STATE_OF = {
  hint: 'helped',
  missed: 'wrong',
  skipped: 'skipped',
  helped: 'right',
  solved: 'right',
} as const;

/** A miss is recorded beside a first wrong answer or a last hint, and adds nothing to them. */
function entriesOf(deeds: readonly Deed[]): Entry[] {
  const go = untilSolved(deeds);
  const isTold = go.some(({ kind }) => kind === 'wrong' || kind === 'hint');
  const entries = go.flatMap((it): Entry | [] => {
    if (it.kind === 'wrong') return { answer: it.answer };
    if (it.kind === 'missed' && isTold) return [];
    return { state: STATE_OF[it.kind], text: say('deed', it) };
  });
  const later = deeds.slice(go.length);
  const isAgain = later.some((it) => it.kind === 'wrong' || isSuccess(it));
  if (!isAgain) return entries;
  const cell = gridCellOf(later);
  const again = { state: cell.state, text: say('again'), note: tellCell(cell) };
  return [...entries, again];
}

function Frame(props: Props & { title: string; children: ReactNode }) {
  const { title, onClose, children } = props;
  return (
    <Dialog {...{ title, onClose }} className={styles.dialog}>
      {() => children}
    </Dialog>
  );
}

function OneCell(props: Props & { row: GridRow }) {
  const { work, grid, row, itemOf } = props;
  const { exercise, number } = props.opened;
  const asked = { work, exercise, pupilId: row.id };
  const { answer, error } = useAnswer('gridCell', asked);
  const loaded = useSlide(itemOf(exercise));
  const place = (row.exercises ?? grid.exercises).indexOf(exercise);
  const cell = cellAt(grid, row, place);
  return (
    <Frame {...props} title={say('cell-title', { name: row.name, number })}>
      <p className={styles.summary}>
        <Mark state={cell.state} /> <b>{tellCell(cell)}</b>
      </p>
      <Trouble>{error?.message}</Trouble>
      {answer && loaded && (
        <Replay
          slide={loaded.slide}
          label={say('deeds')}
          entries={entriesOf(answer.deeds)}
          opensOnAll
        />
      )}
    </Frame>
  );
}

function Counts({ grid, opened }: Props) {
  const cells = columnAt(grid, grid.exercises.indexOf(opened.exercise));
  const counts = resultIn(cells, cells.length);
  return (
    <ul className={styles.summary}>
      {STATES.filter((it) => counts[it] > 0).map((state) => (
        <li key={state}>
          <Mark state={state} />
          {say('state-count', { state: sayCell(state), count: counts[state] })}
        </li>
      ))}
    </ul>
  );
}

function OneColumn(props: Props) {
  const { classId, work, grid, itemOf } = props;
  const { exercise, number } = props.opened;
  const { answer, error } = useAnswer('gridColumn', { work, exercise });
  const loaded = useSlide(itemOf(exercise));
  const back = `${useLocation()[0]}?${useSearch()}`;
  const slips = answer?.slips ?? [];
  const entries = slips.map(({ answer, pupilIds }) => {
    const names = grid.rows.flatMap((it) =>
      pupilIds.includes(it.id) ? it.name : [],
    );
    return { answer, note: say('tried-by', { count: names.length, names }) };
  });
  const slidePath = columnSlidePath({
    classId,
    exercise,
    back,
    homeworkId: 'homeworkId' in work ? work.homeworkId : '',
    wrong: slips.map((it) => ({ ...it, count: it.pupilIds.length })),
  });
  return (
    <Frame {...props} title={sayCell('exercise', { number })}>
      <Counts {...props} />
      <Trouble>{error?.message}</Trouble>
      {answer && loaded && (
        <Replay slide={loaded.slide} label={say('slips')} entries={entries}>
          {loaded.slide && (
            <LinkButton href={slidePath} look="primary" icon={Presentation}>
              {say('project')}
            </LinkButton>
          )}
          {slips.length === 0 && <p>{say('no-slips')}</p>}
        </Replay>
      )}
    </Frame>
  );
}

export default function Closer(props: Props) {
  const { pupilId } = props.opened;
  if (!pupilId) return <OneColumn {...props} />;
  const row = props.grid.rows.find(({ id }) => id === pupilId);
  return row && <OneCell {...props} row={row} />;
}
