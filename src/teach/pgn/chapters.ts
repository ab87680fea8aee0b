// A teacher's PGN, or a study from Lichess: an item or a fault for each chapter.
import {
  makeFen,
  type PgnGame,
  type PgnProblem,
  PgnReader,
  parseBoard,
  type Result,
  type UnplayedGame,
  unplayedGames,
} from 'adoube/rules';
import { fenAt } from '../position.ts';
import type { OwnItem } from '../set.ts';
import { itemOf, type LineFault, Unusable } from './chapter.ts';

export type ChapterFault =
  | LineFault
  | {
      readonly kind: 'unreadable';
      readonly problem: Pick<PgnProblem, 'line' | 'message'>;
    };

interface Titles {
  readonly title?: string | undefined;
  /** Of the set that it belongs in, if it says. */
  readonly study?: string | undefined;
  readonly event?: string | undefined;
}

export type Chapter = Titles & {
  /** The name of the exercise of Adoube's that it was exported from. */
  readonly borrowed?: string | undefined;
} & Result<Omit<OwnItem, 'id'>, ChapterFault>;

export const BORROWED_TAG = 'AdoubeExercise';

type Tags = PgnGame['tags'];

const known = (value = '') =>
  /^[-?.\s]*$/.test(value) ? undefined : value.trim();

function titlesIn(tags: Tags): Titles {
  const [event, study] = [known(tags.get('Event')), tags.get('StudyName')];
  const chapter = tags.get('ChapterName')?.trim() || undefined;
  if (study !== undefined) return { study, title: chapter };
  // Lichess once wrote only "Study: Chapter".
  const [, before, after] = /^(.*?): (.*)$/.exec(event ?? '') ?? [];
  if (before && tags.get('Site')?.includes('lichess.org/study'))
    return { study: before, title: after };
  const players = ['White', 'Black'].flatMap((it) => known(tags.get(it)) ?? []);
  return { event, title: chapter ?? known(players.join(' – ')) };
}

/** As a set stores it. Nothing, if it has both kings and must be lawful. */
export function bareFen(fen = ''): string | undefined {
  const [placement = '', side = 'w'] = fen.trim().split(/\s+/);
  const read = parseBoard(placement);
  if (!read.ok || !/^[wb]$/.test(side)) return undefined;
  const [board, turn] = [read.value, side === 'w' ? 'white' : 'black'] as const;
  const hasKings = board.kingOf('white') && board.kingOf('black');
  return hasKings ? undefined : fenAt({ board, turn });
}

/** Horde and Antichess have no kings either, and are not to be taken for chess. */
const isChess = (tags: Tags): boolean =>
  /^(standard|from position|chess)?$/i.test(tags.get('Variant') ?? '');

function attempt(fen: string, game: UnplayedGame) {
  try {
    return { ok: true, value: itemOf(fen, game) } as const;
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    return { ok: false, error: error.fault } as const;
  }
}

/** Passes over the games before it. */
function asWritten({ tags }: PgnGame, written: Iterator<UnplayedGame>) {
  for (let next = written.next(); !next.done; next = written.next())
    if (next.value.tags.get('FEN') === tags.get('FEN')) return next.value;
  return undefined;
}

function read(game: PgnGame, written: Iterator<UnplayedGame>) {
  const { tags, errors } = game;
  const tree = game.tree();

  const fen = tree ? undefined : bareFen(tags.get('FEN'));
  const bare = fen && asWritten(game, written);
  // A bare board's first error is only that it lacks a king.
  const problem = errors[bare && isChess(tags) ? 1 : 0];
  if (!problem && tree) return attempt(makeFen(tree.start), tree);
  if (!problem && fen && bare) return attempt(fen, bare);
  const { line = 1, message = '' } = problem ?? {};
  return {
    ok: false,
    error: { kind: 'unreadable', problem: { line, message } },
  } as const;
}

/** Each is read as it is taken. */
export function* chaptersOf(text: string): Generator<Chapter> {
  const [reader, written] = [new PgnReader(), unplayedGames(text)];
  const chapterOf = (game: PgnGame): Chapter => ({
    ...titlesIn(game.tags),
    borrowed: game.tags.get(BORROWED_TAG),
    ...read(game, written),
  });
  for (const game of reader.push(text)) yield chapterOf(game);
  for (const game of reader.end()) yield chapterOf(game);
}
