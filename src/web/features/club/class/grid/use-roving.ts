// A table is one stop for the Tab key, and the arrow keys move within it.
import {
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useRef,
} from 'react';

const PAGE_ROWS = 10;

const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const STOP = '[tabindex="0"]';

const nearest = <T extends Element>(all: HTMLCollectionOf<T>, index: number) =>
  all[Math.max(0, Math.min(index, all.length - 1))];

function placeOf(target: EventTarget): [number, number] | undefined {
  const cell = (target as Element).closest<HTMLTableCellElement>('td, th');
  const row = cell?.closest('tr');
  return cell && row ? [row.rowIndex, cell.cellIndex] : undefined;
}

/**
 * Gives the table's props. The stop is kept in the page and not in state, so
 * that a key draws none of thousands of cells again.
 */
export function useRoving(onOpen: (row: number, column: number) => void) {
  const ref = useRef<HTMLTableElement>(null);

  function cellAt(row: number, column: number) {
    const line = ref.current && nearest(ref.current.rows, row);
    return line && nearest(line.cells, column);
  }

  function goTo(row: number, column: number): void {
    const cell = cellAt(row, column);
    cell?.focus({ preventScroll: true });
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  // Also when the stop's row has gone.
  useEffect(() => {
    if (!ref.current?.querySelector(STOP))
      cellAt(1, 1)?.setAttribute('tabindex', '0');
  });

  function onFocus({ target }: FocusEvent<HTMLElement>): void {
    ref.current?.querySelector(STOP)?.setAttribute('tabindex', '-1');
    target.tabIndex = 0;
  }

  function onClick({ target }: MouseEvent): void {
    const place = placeOf(target);
    if (place) onOpen(...place);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [place, step] = [placeOf(event.target), STEPS[event.key]];
    const opens = event.key === 'Enter' || event.key === ' ';
    if (!place || event.altKey || event.metaKey || !(step || opens)) return;
    event.preventDefault();
    if (step) goTo(place[0] + step[0], place[1] + step[1]);
    else onOpen(...place);
  }

  return { ref, onFocus, onClick, onKeyDown };
}
