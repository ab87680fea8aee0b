// A class's games as PGN, and its results as CSV. Both cover every term.

import { makePgn } from 'adoube/rules';
import say from '#words/club-class';
import { dateAndTime } from '../../../study/archive/dates.ts';
import { csvOf } from '../../../text/csv.ts';
import { inLanguage } from '../../../words/language.ts';
import { ownClass, roundsOf } from '../classes.ts';
import { treeOfGame } from '../game-tree.ts';
import { gamesWithNames, headerOf } from '../games.ts';
import { pgnOfHeld } from '../tournaments/pgn.ts';
import { tournamentsOf } from '../tournaments/stored.ts';
import type { Handlers } from './handler.ts';

function headings() {
  const { term, round, date, board, white, black, whitePoints, blackPoints } =
    say('columns');
  return [term, round, date, board, white, black, whitePoints, blackPoints];
}

/** As numbers: a spreadsheet would take "1-0" for a date. */
const POINTS = { '1-0': [1, 0], '0-1': [0, 1], '1/2-1/2': [0.5, 0.5] };

export const downloads: Handlers<'exportGames' | 'exportResults'> = {
  async exportGames({ classId }, { store: { db }, me }) {
    const { name } = await ownClass(db, me.id, classId);
    const boards = (await roundsOf(db, classId)).flatMap(({ number, boards }) =>
      boards.map((it) => ({ ...it, label: `${number}.${it.board}` })),
    );
    const rows = await gamesWithNames(db)
      .where('status', 'in', ['over', 'aborted'])
      .where('games.classId', '=', classId)
      .execute();
    const placeOf = (id: string) =>
      boards.findIndex(({ gameId }) => gameId === id);
    rows.sort(
      (a, b) => a.startedAt - b.startedAt || placeOf(a.id) - placeOf(b.id),
    );
    const games: string[] = [];
    for (const row of rows) {
      const board = boards[placeOf(row.id)];
      const result = board ? board.result : row.result;
      // With no board, it was a deleted round's, or a tournament's.
      if (!result || (row.isPaired && !board)) continue;
      const tree = await treeOfGame(db, headerOf(row), result, {
        Event: name,
        Round: board?.label ?? '-',
        ...(board?.black && {
          White: board.white.name,
          Black: board.black.name,
        }),
      });
      games.push(makePgn(tree));
      // Other people's games go on meanwhile.
      await new Promise(setImmediate);
    }
    for (const it of (await tournamentsOf(db, classId)).toReversed())
      games.push(await pgnOfHeld(db, it));
    return { text: games.join('') };
  },

  async exportResults({ classId, language = 'en' }, { store: { db }, me }) {
    await ownClass(db, me.id, classId);
    const [columns, bye] = await inLanguage(
      language,
      () => [headings(), say('bye')] as const,
    );
    const rows = (await roundsOf(db, classId)).flatMap(
      ({ term, number, at, boards }) =>
        boards.map(({ board, white, black, result }) => [
          ...[term, number, dateAndTime(at).Date.replaceAll('.', '-'), board],
          ...[white.name, black?.name ?? bye],
          ...(black ? (result ? POINTS[result] : ['', '']) : [1, '']),
        ]),
    );
    return { text: csvOf([columns, ...rows]) };
  },
};
