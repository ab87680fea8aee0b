// A chart on paper. The pages are cut here, as not every browser repeats headings.
import type { CSSProperties } from 'react';
import say from '#words/wall';
import { Wordmark } from '../../kit/Desk.tsx';
import paper from '../../kit/Print.module.css';
import { ChartTable, Key } from './ChartTable.tsx';
import { type Chart, widthOf } from './chart.ts';
import { layOut, type Room } from './layout.ts';
import styles from './Sheets.module.css';

/** In millimetres: what A4 and US Letter both have, within their margins. */
const [SHORT, LONG] = [185, 252];
const HEAD_AND_KEY = 30;
const WARNING = 10;

/** A row can be written in, and the thirty boards of a class fit on one page. */
const ROWS = {
  type: { least: 3, small: 3.6, most: 6.5 },
  line: 1.8,
  abreast: 1,
};

function roomFor({ columns, warning }: Chart): Room {
  const isWide = widthOf(columns) * ROWS.type.small > SHORT;
  const [width, height] = isWide ? [LONG, SHORT] : [SHORT, LONG];
  const taken = HEAD_AND_KEY + (warning ? WARNING : 0);
  return { ...ROWS, width, height: height - taken };
}

export function Sheets({ name, chart }: { name: string; chart: Chart }) {
  const room = roomFor(chart);
  const { size, line, pages } = layOut(chart.columns, room);
  const style = { '--size': (100 * size) / room.width, '--row': line };
  return pages.map(([columns = []], i) => (
    <section
      key={i}
      className={`${paper.page} ${styles.sheet}`}
      data-wide={room.width === LONG || undefined}
      style={style as CSSProperties}
    >
      <div className={styles.head}>
        <h2>{chart.title}</h2>
        <bdi>{name}</bdi>
        {pages.length > 1 && say('page', { page: i + 1, count: pages.length })}
        <Wordmark />
      </div>
      {chart.warning && <p className={styles.warning}>{chart.warning}</p>}
      <ChartTable title={chart.title} columns={columns} />
      <Key chart={chart} />
    </section>
  ));
}
