// A tournament's games as PGN. A wooden board has a result, and no moves.
import {
  type GameResult,
  type GameTree,
  makePgn,
  startingPosition,
} from 'adoube/rules';
import say from '#words/tournament-files';
import { inEnglish } from '../../words/language.ts';
import { dayAt } from '../homework/due.ts';
import {
  type Forfeit,
  gameResultOf,
  isForfeit,
  nameOf,
  type Pairing,
  startedRounds,
  type Tournament,
} from './tournament.ts';

/** The moves of a board's game, if it was on screens. */
type Moves = (
  board: Pairing,
  result: GameResult,
) => Promise<GameTree | undefined>;

const ABSENT = { '+-': 'black', '-+': 'white', '--': 'both' } as const;

const moveless = (): GameTree => ({
  tags: new Map(),
  start: startingPosition(),
  comments: [],
  glyphs: [],
  moves: [],
  result: '*',
});

function forfeited(forfeit: Forfeit): GameTree {
  const absent = ABSENT[forfeit];
  return {
    ...moveless(),
    tags: new Map([['Termination', 'abandoned']]),
    comments: [inEnglish(() => say('no-show', { absent }))],
    // PGN has no result in which both lose.
    result: gameResultOf(forfeit) ?? '*',
  };
}

/** Every board that has a result, which stands whatever its moves came to. */
export async function pgnOf(tournament: Tournament, movesOf?: Moves) {
  const games: string[] = [];
  for (const [i, round] of startedRounds(tournament).entries()) {
    const day = dayAt(round.startedAt ?? 0).replaceAll('-', '.');
    for (const [n, board] of round.boards.entries()) {
      const { white, black, result } = board;
      if (!result) continue;
      const tree = isForfeit(result)
        ? forfeited(result)
        : { ...((await movesOf?.(board, result)) ?? moveless()), result };
      const tags = new Map([
        ['Date', day],
        ...tree.tags,
        ['Event', tournament.name],
        ['Round', `${i + 1}.${n + 1}`],
        ['White', nameOf(tournament, white)],
        ['Black', nameOf(tournament, black)],
      ]);
      games.push(makePgn({ ...tree, tags }));
    }
  }
  return games.join('');
}
