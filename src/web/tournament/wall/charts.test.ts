import { describe, expect, it } from 'vitest';
import {
  after,
  entered,
  played,
} from '../../../club/tournament/test/sample.ts';
import { type Chart, type Column, widthOf } from './chart.ts';
import { crosstable } from './crosstable.ts';
import { GAP, layOut, layOutLean, type Room } from './layout.ts';
import { byBoard, byName } from './pairings.ts';

const NAMES = ['Zoe', 'Émile', 'amy', 'Ben', 'Fay', 'Dev'];
const TABLE = { system: 'all-play-all' } as const;

const rowsOf = ({ columns }: Chart) =>
  columns[0]?.cells.map((_, row) =>
    columns
      .map(({ cells }) => cells[row] ?? {})
      .map((it) => [it.number, it.color?.[0], it.text, it.name].join(''))
      .join('|'),
  );

const excused = after(entered(NAMES), {
  type: 'excuse',
  player: 'Dev',
  round: 1,
  leave: 'half',
});

describe('the crosstable', () => {
  it('gives a forfeit, each bye, an absence and a wait their own signs', () => {
    const first = played(excused, (_, i) => (i ? '+-' : '1/2-1/2'));
    const late = { id: 'Gus', name: 'Gus' };
    const chart = crosstable(
      after(
        first,
        { type: 'enter', entrants: [late] },
        { type: 'pair', round: 2 },
        { type: 'start', round: 2 },
      ),
    );
    const [one, two] = chart.columns.slice(1).map(({ cells }) => cells);
    expect(one?.map(({ text }) => text).sort()).toEqual(
      ['½', '½', '+', '−', 'Bye 1', 'Bye ½', 'Out'].sort(),
    );
    expect(one?.[0]).toMatchObject({ number: 3, text: '½' });
    expect(one?.[0]?.spoken).toMatch(/^Drew with (White|Black) against amy$/);
    expect(two?.filter(({ text }) => text === '?')).toHaveLength(6);
    expect(chart.key.flatMap(({ sign }) => sign?.text ?? [])).toEqual(
      '½,+,−,?,Bye 1,Bye ½,Out'.split(','),
    );
  });

  it('is a square for an all-play-all, and leaves a draft out', () => {
    const begun = played(played(entered(['A', 'B', 'C'], TABLE)));
    const chart = crosstable(after(begun, { type: 'pair', round: 3 }));
    expect(rowsOf(chart)).toEqual(['1A|×|1||1', '2B|0|×|1|1', '3C||0|×|0']);
  });
});

describe('the pairings', () => {
  const draft = after(excused, { type: 'pair', round: 1 });

  it('warn of a draft, until it starts', () => {
    const begun = after(draft, { type: 'start', round: 1 });
    for (const chart of [byBoard, byName]) {
      expect(chart(draft, 1).warning).toMatch(/^Not started/);
      expect(chart(begun, 1).warning).toBeUndefined();
    }
  });

  it('list everyone by name, whatever their capitals and accents', () => {
    const [names, boards] = byName(draft, 1).columns.map((it) => it.cells);
    expect(names?.map(({ name }) => name).join()).toBe(
      'amy,Ben,Dev,Émile,Fay,Zoe',
    );
    expect(boards?.map(({ text }) => text).join()).toBe('1,2,Bye,2,Bye,1');
  });
});

describe('a layout', () => {
  const room: Room = {
    width: 1000,
    height: 640,
    type: { least: 18, small: 25, most: 60 },
    line: 1.38,
    abreast: 4,
  };
  const cellsIn = (columns: readonly Column[]) =>
    columns.flatMap(({ cells }) => cells);

  it.each([2, 13, 30, 60])('holds every cell of %i players', (count) => {
    const { columns } = crosstable(played(entered(count, TABLE)));
    const { pages, size, line, abreast } = layOut(columns, room);
    const tables = pages.flat();
    const shown = new Set(tables.flatMap(cellsIn));
    expect(cellsIn(columns).filter((it) => !shown.has(it))).toEqual([]);
    expect(size).toBeGreaterThanOrEqual(room.type.least);
    for (const table of tables) {
      const ems = abreast * (widthOf(table) + GAP) - GAP;
      const rows = 1 + (table[0]?.cells.length ?? 0);
      expect(Math.round(ems * size)).toBeLessThanOrEqual(room.width);
      expect(Math.round(rows * line * size)).toBeLessThanOrEqual(room.height);
      expect(table[0]?.role).toBe('label');
    }
  });

  it('drops the opponents before it turns a page', () => {
    const shapes = [13, 60].map((count) => {
      const { columns } = byName(played(entered(count)), 1);
      const { pages } = layOutLean(columns, { ...room, width: 1300 });
      return [pages.length, pages[0]?.[0]?.length];
    });
    expect(shapes).toEqual([
      [1, 4],
      [1, 3],
    ]);
  });
});
