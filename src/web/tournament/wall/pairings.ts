// Who plays whom: by board, and by name, for finding oneself.
import type { Color } from 'adoube/rules';
import common from '#words/common';
import say from '#words/wall';
import {
  nameOf,
  type Outcome,
  seatOf,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import { type Cell, type Chart, COLORS, column, namesColumn } from './chart.ts';

const RESULTS = {
  '1-0': 'white-won',
  '1/2-1/2': 'drawn',
  '0-1': 'black-won',
  '+-': 'black-away',
  '-+': 'white-away',
  '--': 'both-away',
} as const;

/** Its players are given by their names. The odd one out has no `black`. */
interface Line {
  readonly board?: number;
  readonly white: string;
  readonly black?: string | undefined;
  readonly result?: Outcome | null;
}

const sideName = (color: Color) => common('side-name', { color });

/** A class's ladder has this chart too. */
export function boardsChart(number: number, lines: readonly Line[]): Chart {
  const sides = COLORS.map((color) =>
    namesColumn(
      sideName(color),
      lines.map((it) => ({ name: it[color] })),
    ),
  );
  const width = Math.max(...sides.map((it) => it.width));
  const boards = lines.map(({ board, black }) => ({
    text: black === undefined ? say('bye') : String(board),
  }));
  const results = lines.map(({ result }) =>
    result ? say(RESULTS[result]) : {},
  );
  const key = (Object.keys(RESULTS) as Outcome[])
    .filter((it) => lines.some(({ result }) => result === it))
    .map((it) => say(RESULTS[it]))
    .map(({ text, spoken }) => ({ sign: { text }, text: spoken }));
  return {
    title: say('pairings-title', { number }),
    columns: [
      column(say('board'), 2.6, boards, 'label'),
      ...sides.map((it) => ({ ...it, width })),
      column(say('result'), 3.4, results),
    ],
    key: key.length > 0 ? key : [{ text: say('find-your-board') }],
  };
}

const warningOf = ({ rounds }: Tournament, number: number) =>
  rounds[number - 1]?.startedAt === null ? say('draft') : undefined;

export function byBoard(tournament: Tournament, number: number): Chart {
  const { boards = [], bye } = tournament.rounds[number - 1] ?? {};
  const lines: Line[] = boards.map(({ white, black, result }, i) => ({
    board: i + 1,
    white: nameOf(tournament, white),
    black: nameOf(tournament, black),
    result,
  }));
  if (bye) lines.push({ white: nameOf(tournament, bye) });
  return {
    ...boardsChart(number, lines),
    warning: warningOf(tournament, number),
  };
}

/** Whoever is not playing is listed too, unless they have left for good. */
export function byName(tournament: Tournament, number: number): Chart {
  const round = tournament.rounds[number - 1];
  const order = new Intl.Collator(undefined, { numeric: true });
  const lines = tournament.players
    .map((player) => ({ ...player, seat: round && seatOf(round, player.id) }))
    .filter(({ seat, isWithdrawn }) => seat || !isWithdrawn)
    .sort((a, b) => order.compare(a.name, b.name))
    .map(({ name, seat, leave }): Cell[] => {
      const board = seat && round?.boards[seat.board - 1];
      const isBye = seat || leave[number] === 'half';
      if (!board) return [{ name }, { text: say(isBye ? 'bye' : 'out') }];
      const { color } = seat;
      const opponent = color === 'white' ? board.black : board.white;
      return [
        { name },
        { text: String(seat.board) },
        { color, text: sideName(color) },
        { name: nameOf(tournament, opponent) },
      ];
    });
  const cells = (i: number) => lines.map((it) => it[i] ?? {});
  return {
    title: say('pairings-title', { number }),
    warning: warningOf(tournament, number),
    columns: [
      namesColumn(say('player'), cells(0), 'label'),
      column(say('board'), 2.6, cells(1)),
      column(say('color'), 4.3, cells(2)),
      namesColumn(say('opponent'), cells(3), 'spare'),
    ],
    key: [{ text: say('find-your-name') }],
  };
}
