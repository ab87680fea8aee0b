// A class's games as PGN, and its results as CSV. Both cover every term.

import { makePgn } from 'adoube/rules';
import say from '#words/club-class';
import { dayAt } from '../../../club/homework/due.ts';
import { POINTS } from '../../../club/tournament/scorecard.ts';
import type { Board } from '../../../club/views.ts';
import { csvLinesOf, csvOf } from '../../../text/csv.ts';
import { inLanguage } from '../../../words/language.ts';
import type { Db } from '../../store/tables.ts';
import { pause } from '../../store/turns.ts';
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
function pointsAt({ black, result }: Board) {
  if (!black) return [1, ''];
  return result ? [POINTS[result].white, POINTS[result].black] : ['', ''];
}

const GAMES_AT_ONCE = 200;

async function boardsByGame(db: Db, classId: string) {
  const found = new Map<
    string,
    { board: Board; label: string; place: number }
  >();
  for (const { number, boards } of await roundsOf(db, classId)) {
    await pause();
    for (const board of boards) {
      const [label, place] = [`${number}.${board.board}`, found.size];
      if (board.gameId) found.set(board.gameId, { board, label, place });
    }
  }
  return found;
}

/** One status at a time, as the index has them. */
async function finishedIn(db: Db, classId: string) {
  const pageAfter = (
    status: 'over' | 'aborted',
    { startedAt = 0, id = '' } = {},
  ) =>
    gamesWithNames(db)
      .where((it) => it.and({ status, 'games.classId': classId }))
      .where('startedAt', '>=', startedAt)
      .where((it) => it('startedAt', '>', startedAt).or('games.id', '>', id))
      .orderBy('startedAt')
      .orderBy('games.id')
      .limit(GAMES_AT_ONCE)
      .execute();
  const all = [];
  for (const status of ['over', 'aborted'] as const) {
    let page = await pageAfter(status);
    for (; page.length > 0; page = await pageAfter(status, page.at(-1)))
      all.push(...page);
  }
  return all;
}

export const downloads: Handlers<'exportGames' | 'exportResults'> = {
  async exportGames({ classId }, { store: { db }, me }) {
    const { name } = await ownClass(db, me.id, classId);
    const boards = await boardsByGame(db, classId);
    const rows = await finishedIn(db, classId);
    const placeOf = (id: string) => boards.get(id)?.place ?? -1;
    rows.sort(
      (a, b) => a.startedAt - b.startedAt || placeOf(a.id) - placeOf(b.id),
    );
    const games: string[] = [];
    for (const row of rows) {
      const { board, label = '-' } = boards.get(row.id) ?? {};
      const result = board ? board.result : row.result;
      // With no board, it was a deleted round's, or a tournament's.
      if (!result || (row.isPaired && !board)) continue;
      const tree = await treeOfGame(db, headerOf(row), result, {
        Event: name,
        Round: label,
        ...(board?.black && {
          White: board.white.name,
          Black: board.black.name,
        }),
      });
      games.push(makePgn(tree));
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
    const lines = [csvOf([columns])];
    for (const { term, number, at, boards } of await roundsOf(db, classId)) {
      await pause();
      const rows = boards.map((it) => [
        ...[
          term,
          number,
          dayAt(at),
          it.board,
          it.white.name,
          it.black?.name ?? bye,
        ],
        ...pointsAt(it),
      ]);
      lines.push(csvLinesOf(rows));
    }
    return { text: lines.join('') };
  },
};
