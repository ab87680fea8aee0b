import say from '#words/standings';
import { pointsInWords } from '../../../club/class/round.ts';
import { standingsOf } from '../../../club/tournament/standings.ts';
import {
  nameOfTieBreak,
  tellPlace,
  tellStandings,
  tellTieBreak,
} from '../../../club/tournament/tell-standings.ts';
import { tieBreaksOf } from '../../../club/tournament/tie-breaks.ts';
import type { Tournament } from '../../../club/tournament/tournament.ts';
import { type Chart, column, namesColumn } from './chart.ts';

export function standings(tournament: Tournament): Chart {
  const rows = standingsOf(tournament);
  const { title, warning, rules } = tellStandings(tournament);
  const kinds = tieBreaksOf(tournament);
  const places = rows.map((it) => ({ text: tellPlace(it) }));
  const names = rows.map(({ name }) => ({ name }));
  const points = rows.map((it) => ({ text: pointsInWords(it.points) }));
  const tieBreaks = kinds.map((kind) => {
    const cells = rows.map((it) => ({ text: tellTieBreak(it, kind) }));
    return column(nameOfTieBreak(kind), 4, cells, 'spare');
  });
  return {
    title,
    warning,
    columns: [
      column(say('place'), 2.7, places),
      namesColumn(say('player'), names, 'label'),
      column(say('points'), 2.8, points),
      ...tieBreaks,
    ],
    key: [{ text: rules }],
  };
}
