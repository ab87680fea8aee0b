// A game that is kept as PGN: imported, analysed, or played and annotated.
import { type GameTree, makePgn, type PgnResult } from 'adoube/rules';

export const TREE_VERSION = 2;

/** What the list shows and searches, so that it need read no PGN. */
export interface Heading {
  readonly white: string;
  readonly black: string;
  readonly event: string;
  /** As in PGN: `2024.03.??`. */
  readonly date: string;
  readonly result: PgnResult;
  readonly plies: number;
  /** Its first moves, by which a game with no names is known. */
  readonly opening: string;
  /** The site, the opening and the like. */
  readonly keywords: string;
}

export interface SavedTree {
  readonly version: typeof TREE_VERSION;
  readonly id: string;
  readonly profileId: string;
  /** `played` holds the notes on the played game that has the same id. */
  readonly origin: 'imported' | 'analysis' | 'played';
  readonly addedAt: number;
  /** How many changes each sitting has saved: a version vector. */
  readonly edits: Readonly<Record<string, number>>;
  readonly heading: Heading;
  readonly pgn: string;
  /** An import as it was before its first change. */
  readonly original?: string;
  /** Of an import with an error: the next few moves, as written; `?` if unknown. */
  readonly unread?: readonly string[];
}

const KEYWORDS = ['Site', 'Round', 'ECO', 'Opening', 'Variant', 'Annotator'];

/** A tag's value, or nothing if it is one of PGN's ways to say "unknown". */
export const tagOf = ({ tags }: Pick<GameTree, 'tags'>, name: string): string =>
  (tags.get(name) ?? '').replace(/^[-?.\s]*$/, '');

export function contentOf(tree: GameTree): Pick<SavedTree, 'heading' | 'pgn'> {
  const tag = (name: string) => tagOf(tree, name);
  const heading = {
    white: tag('White'),
    black: tag('Black'),
    event: tag('Event'),
    date: tag('Date') || tag('UTCDate'),
    result: tree.result,
    plies: tree.moves.length,
    opening: tree.moves
      .slice(0, 6)
      .map(({ san }) => san)
      .join(' '),
    keywords: KEYWORDS.map(tag).filter(Boolean).join(' '),
  };
  return { heading, pgn: makePgn(tree) };
}

/** In `edits`, it counts the times that a better reading took an import's place. */
export const REREAD = 'reread';

/** An import that holds none of the learner's own work. */
export const isUntouched = ({ origin, edits }: SavedTree): boolean =>
  origin === 'imported' && Object.keys(edits).every((it) => it === REREAD);

export function edited(saved: SavedTree, tree: GameTree, sitting: string) {
  const edits = { ...saved.edits, [sitting]: (saved.edits[sitting] ?? 0) + 1 };
  const first = saved.origin === 'imported' && { original: saved.pgn };
  return { ...first, ...saved, ...contentOf(tree), edits };
}
