// The list of games: one entry each, however it came to be here.
import type { Color } from 'adoube/rules';
import { hasOdds } from '../../play/rated.ts';
import {
  type GameRecord,
  isFinished,
  opponentSeat,
  type Seat,
} from '../../play/record.ts';
import { nameplateOf, viewpointOf } from '../../play/seats.ts';
import { isTaught } from '../../play/weaning.ts';
import { dateAndTime } from './dates.ts';
import type { Heading, SavedTree } from './saved-tree.ts';

/** All that a list shows of a game. It is small, so that thousands load at once. */
export interface Entry {
  readonly id: string;
  readonly kind: 'played' | 'unfinished' | 'imported' | 'analysis';
  readonly addedAt: number;
  readonly heading: Heading;
  /** The learner's colour, where it is known. */
  readonly you?: Color | undefined;
  readonly played?: {
    readonly seenAt: number;
    readonly against: Seat;
    readonly hasOdds: boolean;
    readonly isMate: boolean;
    readonly isTaught: boolean;
    /** It has been changed on the analysis board, if only back again. */
    readonly hasTree: boolean;
  };
  readonly review?: {
    readonly lesson: string;
    readonly isDone: boolean;
    /** The side that the learner said was theirs. */
    readonly side: Color | undefined;
  };
}

/** All that is kept under one game's id. */
export interface Parts {
  readonly record?: GameRecord | undefined;
  readonly tree?: SavedTree | undefined;
  readonly review?: { lesson: string; line: string; color?: Color } | undefined;
}

/** Counted from the log, since replaying every game would be slow. */
export function pliesIn({ log }: GameRecord): number {
  return log.reduce((plies, event) => {
    if (event.type === 'takeback') return plies - event.plies;
    return event.type === 'move' ? plies + 1 : plies;
  }, 0);
}

function playedEntry(record: GameRecord, tree?: SavedTree): Entry {
  const last = record.log.at(-1);
  const ending = last?.type === 'end' ? last.ending : undefined;
  const addedAt = record.log[0]?.at ?? 0;
  const heading = {
    white: nameplateOf(record.seats.white).name,
    black: nameplateOf(record.seats.black).name,
    event: '',
    opening: '',
    date: dateAndTime(addedAt).Date,
    result: ending?.result ?? '*',
    plies: pliesIn(record),
    keywords: ending?.kind ?? '',
  } as const;
  const { result, plies } = heading;
  return {
    id: record.id,
    kind: isFinished(record) ? 'played' : 'unfinished',
    you: viewpointOf(record),
    addedAt,
    // Notes may rename the players, but not change how the game went.
    heading: tree ? { ...tree.heading, result, plies } : heading,
    played: {
      seenAt: record.seenAt,
      against: opponentSeat(record),
      hasOdds: hasOdds(record),
      isMate: ending?.kind === 'checkmate',
      isTaught: isTaught(record),
      hasTree: !!tree,
    },
  };
}

function treeEntry({ id, origin, addedAt, heading }: SavedTree): Entry {
  const kind = origin === 'imported' ? origin : 'analysis';
  return { id, kind, addedAt, heading };
}

export function entryOf({ record, tree, review }: Parts): Entry | undefined {
  const entry = record ? playedEntry(record, tree) : tree && treeEntry(tree);
  if (!entry || !review) return entry;
  const { lesson, line, color } = review;
  return { ...entry, review: { lesson, isDone: !!line, side: color } };
}
