// The wall chart: every player's results, in the order of their start numbers.
import say from '#words/wall';
import { pointsInWords } from '../../../club/class/round.ts';
import {
  type Entry,
  pointsOn,
  scorecardsOf,
} from '../../../club/tournament/scorecard.ts';
import {
  isSwiss,
  startedRounds,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import { type Cell, type Chart, COLORS, column, namesColumn } from './chart.ts';

const MARKS = [
  'won',
  'drew',
  'lost',
  'forfeit-won',
  'forfeit-lost',
  'awaited',
  'bye',
  'half-bye',
  'absent',
] as const;

type Mark = (typeof MARKS)[number];

function markOf({ kind, points }: Entry): Mark {
  if (kind === 'forfeit') return points ? 'forfeit-won' : 'forfeit-lost';
  if (kind === 'free') return 'absent';
  if (kind !== 'game') return kind;
  return points === 0.5 ? 'drew' : points ? 'won' : 'lost';
}

/** Only the signs that are on the chart. */
function keyOf(entries: readonly Entry[], hasNumbers: boolean): Chart['key'] {
  const shown = entries.filter(({ kind }) => kind !== 'free');
  const used = new Set(shown.map(markOf));
  if (used.size === 0) return [];
  return [
    { text: say(hasNumbers ? 'key-numbers' : 'key-grid') },
    ...(hasNumbers ? COLORS : []).map((color) => ({
      sign: { color },
      text: say('key-color', { color }),
    })),
    ...MARKS.filter((it) => used.has(it)).map((mark) => ({
      sign: { text: say('mark', { mark }) },
      text: say('key-mark', { mark }),
    })),
  ];
}

export function crosstable(tournament: Tournament): Chart {
  const { players } = tournament;
  const cards = [...scorecardsOf(tournament).values()];
  const numbers = new Map(players.map(({ id }, i) => [id, i + 1]));

  function cellOf(entry: Entry | undefined): Cell {
    if (!entry) return {};
    const mark = markOf(entry);
    const text = say('mark', { mark });
    if (entry.opponent === undefined)
      return { text, spoken: say('key-mark', { mark }) };
    const number = numbers.get(entry.opponent) ?? 0;
    const name = players[number - 1]?.name ?? '';
    const { color } = entry;
    return { number, color, text, spoken: say('met', { mark, color, name }) };
  }

  const rounds = () =>
    startedRounds(tournament).map((_, i) => {
      const cells = cards.map((card) => cellOf(card[i]));
      return column(say('round', { number: i + 1 }), 3.8, cells, 'run');
    });

  const grid = () =>
    players.map(({ id, name }, i) => {
      const cells = cards.map((card, row): Cell => {
        if (row === i) return say('self');
        const entry = card.find(({ opponent }) => opponent === id);
        if (!entry) return { spoken: say('not-met', { name }) };
        const { text, spoken } = cellOf(entry);
        return { text, spoken };
      });
      return column({ text: String(i + 1), spoken: name }, 1.6, cells, 'run');
    });

  const names = players.map(({ name }, i) => ({ number: i + 1, name }));
  const points = cards.map((it) => ({ text: pointsInWords(pointsOn(it)) }));
  return {
    title: say('crosstable'),
    columns: [
      namesColumn(say('player'), names, 'label'),
      ...(isSwiss(tournament) ? rounds() : grid()),
      column(say('points'), 2.8, points),
    ],
    key: keyOf(cards.flat(), isSwiss(tournament)),
  };
}
