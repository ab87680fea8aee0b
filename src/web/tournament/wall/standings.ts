import say from '#words/standings';
import { pointsInWords } from '../../../club/class/round.ts';
import { standingsOf } from '../../../club/tournament/standings.ts';
import {
  nameOfTieBreak,
  tellTieBreak,
} from '../../../club/tournament/tell-standings.ts';
import { tieBreaksOf } from '../../../club/tournament/tie-breaks.ts';
import {
  isFinished,
  startedRounds,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import { type Chart, column, namesColumn } from './chart.ts';

export function standings(tournament: Tournament): Chart {
  const rows = standingsOf(tournament);
  const rounds = startedRounds(tournament);
  const boards = rounds.flatMap((it) => it.boards);
  const count = boards.filter(({ result }) => !result).length;
  const kinds = tieBreaksOf(tournament);
  const places = rows.map(({ id, place }) => {
    const isShared = rows.some((it) => it.place === place && it.id !== id);
    return { text: isShared ? say('shares', { place }) : String(place) };
  });
  const names = rows.map(({ name }) => ({ name }));
  const points = rows.map((it) => ({ text: pointsInWords(it.points) }));
  const tieBreaks = kinds.map((kind) => {
    const cells = rows.map((it) => ({ text: tellTieBreak(it, kind) }));
    return column(nameOfTieBreak(kind), 4, cells, 'spare');
  });
  return {
    title: isFinished(tournament)
      ? say('final')
      : say(count > 0 ? 'during' : 'after', { round: rounds.length }),
    warning: count > 0 ? say('awaited', { count }) : undefined,
    columns: [
      column(say('place'), 2.7, places),
      namesColumn(say('player'), names, 'label'),
      column(say('points'), 2.8, points),
      ...tieBreaks,
    ],
    key: [{ text: say('order', { names: kinds.map(nameOfTieBreak) }) }],
  };
}
