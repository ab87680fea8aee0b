// A played game as PGN would have it.

import {
  type Color,
  type Game,
  type GameTree,
  makePgn,
  opposite,
  replayGame,
  treeOf,
  unwrap,
} from 'adoube/rules';
import say from '#words/pgn-export';
import { type GameRecord, opponentSeat } from '../../play/record.ts';
import { nameplateOf } from '../../play/seats.ts';
import { dateAndTime } from './dates.ts';

/** The log has a player who stayed away as resigning, which they never did. */
export function abandoned(tree: GameTree, absent: Color): GameTree {
  if (tree.tags.get('Termination') !== 'normal') return tree;
  const last = tree.moves.at(-1);
  const told =
    tree.result === '1/2-1/2'
      ? say('left-and-drew', { absent })
      : say('left-and-lost', { absent, winner: opposite(absent) });
  const tags = new Map(tree.tags).set('Termination', 'abandoned');
  if (!last) return { ...tree, tags, comments: [told] };
  return {
    ...tree,
    tags,
    moves: tree.moves.with(-1, {
      ...last,
      comments: last.comments.with(-1, told),
    }),
  };
}

export function playedTree(record: GameRecord, game: Game): GameTree {
  const tree = treeOf(game, {
    Event: say(
      opponentSeat(record).kind === 'member' ? 'club-game' : 'casual-game',
    ),
    Site: 'Adoube',
    ...dateAndTime(record.log[0]?.at ?? 0),
    Round: '-',
    White: nameplateOf(record.seats.white).name,
    Black: nameplateOf(record.seats.black).name,
  });
  return record.absent ? abandoned(tree, record.absent) : tree;
}

/** Nothing, for a game whose log is damaged. */
export function pgnOfRecord(record: GameRecord): string | undefined {
  try {
    return makePgn(playedTree(record, unwrap(replayGame(record.log))));
  } catch {
    return undefined;
  }
}
