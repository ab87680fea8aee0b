// A club game as PGN would have it.
import { type GameResult, type GameTree, treeOf } from 'adoube/rules';
import { type Header, matchOf, noteIn } from '../../club/match/match.ts';
import { decided } from '../../play/decision.ts';
import { dateAndTime } from '../../study/archive/dates.ts';
import { abandoned } from '../../study/archive/played.ts';
import { inEnglish } from '../../words/language.ts';
import type { Db } from '../store/tables.ts';
import { stepsOf } from './games.ts';

/** `result` is the one that stands. If it is not the game's own, the tree says so. */
export async function treeOfGame(
  db: Db,
  header: Header,
  result: GameResult | null,
  tags: Readonly<Record<string, string>>,
): Promise<GameTree> {
  const match = matchOf(header, await stepsOf(db, header.id));
  const { game, players } = match;
  const tree = treeOf(decided(game, result, 0), {
    Site: 'Adoube',
    ...dateAndTime(game.log[0]?.at ?? 0),
    White: players.white.name,
    Black: players.black.name,
    ...tags,
  });
  const absent = noteIn(match, 'left')?.color;
  return absent ? inEnglish(() => abandoned(tree, absent)) : tree;
}
