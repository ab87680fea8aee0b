// What is kept of two copies of a record, for each kind.
import { DEFAULT_SETTINGS, type KindName, type RecordOf } from './kinds.ts';
import { descends, laterGame, laterOf, laterReview } from './versions.ts';

/** Gives `here` itself if it lacks nothing. */
type Merge<T> = (here: T, theirs: T) => T | 'both';

export const neverChanges = <T>(here: T): T => here;

export const MERGES: { readonly [K in KindName]: Merge<RecordOf<K>> } = {
  /** A name or a setting that was chosen here stays as it is. */
  profiles(here, { name, settings }) {
    const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
    const chosen = Object.entries(here.settings).filter(
      ([setting, value]) => value !== defaults[setting],
    );
    return {
      ...(name && { name }),
      ...here,
      settings: { ...settings, ...Object.fromEntries(chosen) },
    };
  },
  games: laterGame,
  trees(here, theirs) {
    const later = laterOf(here, theirs, descends);
    return later === 'both' && here.pgn === theirs.pgn ? here : later;
  },
  reviews: laterReview,
  sets: (here, theirs) => laterOf(here, theirs, descends),
  tournaments: (here, theirs) => laterOf(here, theirs, descends),
  deletions: (here, theirs) => (theirs.at > here.at ? theirs : here),
  results: neverChanges,
  mistakes: neverChanges,
  progress: neverChanges,
  practice: neverChanges,
  wrongAnswers: neverChanges,
  hints: neverChanges,
  choices: neverChanges,
  puzzles: neverChanges,
};

export const merge = <K extends KindName>(
  name: K,
  here: RecordOf<K>,
  theirs: RecordOf<K>,
): RecordOf<K> | 'both' => MERGES[name](here, theirs);
