import { Check, X } from 'lucide-react';
import {
  type CSSProperties,
  memo,
  type RefObject,
  Suspense,
  useEffect,
  useState,
} from 'react';
import sayCell from '#words/grid';
import say from '#words/grid-page';
import {
  type GridCell,
  type Result,
  resultIn,
} from '../../../../../club/grid/grid.ts';
import { tellCell } from '../../../../../club/grid/tell-cell.ts';
import { isComplete } from '../../../../../club/homework/tally.ts';
import type { Item } from '../../../../../teach/set.ts';
import { ItemPicture } from '../../../../teach/ItemPicture.tsx';
import styles from './Grid.module.css';
import { ShortName } from './later.ts';
import { CellMarks } from './marks.tsx';
import { useRoving } from './use-roving.ts';
import { cellAt, columnAt, type Opened, type View } from './view.ts';

/** Each answer from the club is new throughout, though little in it has changed. */
const isAlike = (a: object, b: object) =>
  JSON.stringify(a) === JSON.stringify(b);

const Head = memo(
  ({ number, item }: { number: number; item?: Item }) => (
    <th scope="col" tabIndex={-1} aria-label={sayCell('exercise', { number })}>
      {item && (
        <span className={styles.picture}>
          <ItemPicture item={item} />
        </span>
      )}
      {number}
    </th>
  ),
  isAlike,
);

const Cell = memo(({ cell }: { cell: GridCell }) => {
  const story = tellCell(cell);
  return (
    <td tabIndex={-1} data-state={cell.state} aria-label={story} title={story}>
      <CellMarks cell={cell} />
    </td>
  );
}, isAlike);

interface RowProps {
  name: string;
  cells: readonly GridCell[];
  /** How many they are to solve. */
  length: number;
  hasBadge: boolean;
}

const Row = memo(({ name, cells, length, hasBadge }: RowProps) => {
  const result = { ...resultIn(cells, length), hasBadge };
  return (
    <tr>
      <th scope="row" tabIndex={-1} title={name}>
        <bdi>{name}</bdi>{' '}
        <small data-done={isComplete(result) || undefined}>
          {say(hasBadge ? 'tally-and-badge' : 'tally', result)}
        </small>
      </th>
      {cells.map((cell, column) => (
        <Cell key={column} cell={cell} />
      ))}
    </tr>
  );
}, isAlike);

const Totals = memo(({ done: solved, wrong }: Result) => (
  <td tabIndex={-1} aria-label={say('column-totals', { solved, wrong })}>
    <span>
      <Check data-solved />
      {solved}
    </span>
    <span data-wrong={wrong > 0 || undefined}>
      <X />
      {wrong}
    </span>
  </td>
));

function CommonestRow({ grid, itemOf }: Pick<View, 'grid' | 'itemOf'>) {
  return (
    <tr className={styles.commonest}>
      <th scope="row" tabIndex={-1}>
        {say('commonest')}
      </th>
      {grid.exercises.map((name) => {
        const slip = grid.commonest.find((it) => it.exercise === name);
        return (
          <td key={name} tabIndex={-1}>
            <Suspense>
              {slip && <ShortName item={itemOf(name)} answer={slip.answer} />}
            </Suspense>
          </td>
        );
      })}
    </tr>
  );
}

/** Only a table that is wider than the page scrolls by itself. */
function useIsTooWide(ref: RefObject<HTMLElement | null>): boolean {
  const [isTooWide, setIsTooWide] = useState(true);
  useEffect(() => {
    const table = ref.current;
    const room = table?.parentElement?.parentElement;
    if (!table || !room) return;
    const sizes = new ResizeObserver(() =>
      setIsTooWide(table.offsetWidth > room.clientWidth),
    );
    for (const it of [table, room]) sizes.observe(it);
    return () => sizes.disconnect();
  }, [ref]);
  return isTooWide;
}

interface Props extends View {
  title: string;
  length: number;
  onOpen(opened: Opened): void;
}

export function GridTable({ grid, itemOf, title, length, onOpen }: Props) {
  const { rows, exercises } = grid;
  const count = Math.max(length, ...rows.map((it) => it.cells.length));
  const columns = Array.from({ length: count }, (_, i) => i);
  const roving = useRoving((line, place) => {
    const row = rows[line - 1];
    const exercise = (row?.exercises ?? exercises)[place - 1];
    if (exercise)
      onOpen({ exercise, number: place, ...(row && { pupilId: row.id }) });
  });

  const isTooWide = useIsTooWide(roving.ref);

  return (
    <div className={styles.frame} data-scrolls={isTooWide || undefined}>
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: the ARIA grid pattern.
        role="grid"
        aria-label={say('table', { title })}
        className={styles.table}
        style={{ '--count': count } as CSSProperties}
        {...roving}
      >
        <thead>
          <tr>
            <th scope="col" tabIndex={-1}>
              {sayCell('pupil')} <small>{sayCell('solved')}</small>
            </th>
            {columns.map((i) => {
              const item = exercises[i] ? itemOf(exercises[i]) : undefined;
              return <Head key={i} number={i + 1} {...(item && { item })} />;
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row
              key={row.id}
              name={row.name}
              cells={columns.map((i) => cellAt(grid, row, i))}
              length={length}
              hasBadge={!!row.hasBadge}
            />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" tabIndex={-1}>
              <span>{sayCell('solved')}</span> <span>{say('went-wrong')}</span>
            </th>
            {columns.map((i) => (
              <Totals key={i} {...resultIn(columnAt(grid, i), rows.length)} />
            ))}
          </tr>
          {exercises.length > 0 && <CommonestRow {...{ grid, itemOf }} />}
        </tfoot>
      </table>
    </div>
  );
}
