// A tournament for a spreadsheet. Points are numbers: "1-0" would be a date.
import say from '#words/tournament-files';
import { csvOf } from '../../text/csv.ts';
import { dayAt } from '../homework/due.ts';
import { type Entry, POINTS, scorecardsOf } from './scorecard.ts';
import { standingsOf } from './standings.ts';
import { nameOfTieBreak } from './tell-standings.ts';
import { tieBreaksOf } from './tie-breaks.ts';
import {
  isForfeit,
  nameOf,
  type Pairing,
  startedRounds,
  type Tournament,
} from './tournament.ts';

function entryCells(tournament: Tournament, entry: Entry) {
  const isAwaited = entry.kind === 'awaited';
  const told = say('entry', {
    kind: entry.kind === 'awaited' ? 'game' : entry.kind,
    color: 'color' in entry ? entry.color : 'white',
    name: nameOf(tournament, entry.opponent ?? ''),
  });
  return [told, isAwaited ? '' : entry.points];
}

export function standingsCsv(tournament: Tournament): string {
  const { place, player, points, note } = say('columns');
  const kinds = tieBreaksOf(tournament);
  const headings = [
    ...[place, player, points],
    ...kinds.map((kind) => {
      const name = nameOfTieBreak(kind);
      const isPlace = kind === 'direct-encounter';
      return isPlace ? say('encounter-column', { name }) : name;
    }),
    ...startedRounds(tournament).flatMap((_, i) => {
      const { game, points } = say('round-columns', { round: i + 1 });
      return [game, points];
    }),
    note,
  ];
  const rows = standingsOf(tournament).map(({ tieBreaks, ...it }) => [
    ...[it.place, it.name, it.points],
    ...kinds.map((kind) =>
      kind === 'direct-encounter' ? tieBreaks[kind] || '' : tieBreaks[kind],
    ),
    ...it.card.flatMap((entry) => entryCells(tournament, entry)),
    it.isWithdrawn ? say('withdrawn') : '',
  ]);
  return csvOf([headings, ...rows]);
}

function boardCells(tournament: Tournament, { white, black, result }: Pairing) {
  const names = [white, black].map((id) => nameOf(tournament, id));
  if (!result) return [...names, '', '', say('awaited')];
  const note = isForfeit(result) ? say('forfeit') : '';
  return [...names, POINTS[result].white, POINTS[result].black, note];
}

/** Every board, and then every point that was had without one. */
export function resultsCsv(tournament: Tournament): string {
  const { round, date, board, white, black, whitePoints, blackPoints, note } =
    say('columns');
  const cards = [...scorecardsOf(tournament)];
  const rows = startedRounds(tournament).flatMap(({ startedAt, boards }, i) => {
    const when = [i + 1, dayAt(startedAt ?? 0)];
    const byes = cards.flatMap(([id, { [i]: entry }]) => {
      if (!entry?.points || entry.opponent) return [];
      const [told = '', points = ''] = entryCells(tournament, entry);
      return [[...when, '', nameOf(tournament, id), '', points, '', told]];
    });
    return [
      ...boards.map((it, n) => [...when, n + 1, ...boardCells(tournament, it)]),
      ...byes,
    ];
  });
  return csvOf([
    [round, date, board, white, black, whitePoints, blackPoints, note],
    ...rows,
  ]);
}
