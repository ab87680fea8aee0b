// A teacher's own set: the same exercises are homework, a worksheet and slides.
import type { AuthorLine, Note } from '../exercise/goals/lines.ts';

/** A position of the teacher's. Its `comment` is the question. */
export interface OwnItem extends Omit<Note, 'words'> {
  /** Tells it from the others in its set, through every edit. */
  readonly id: string;
  readonly title?: string | undefined;
  /** Kings are optional. */
  readonly fen: string;
  /** The other side's move that leads up to the question. */
  readonly played?: string | undefined;
  /** The answer, with its variations. With none, the position is only shown. */
  readonly moves: AuthorLine;
  /** Where a king is missing: only the pupil's side moves. */
  readonly isAlone?: boolean | undefined;
  /** Its moves are a game to step through, and no answer to find. */
  readonly isShown?: boolean | undefined;
  /** Stockfish's warnings that the teacher has heard and set aside. */
  readonly dismissed?: readonly string[] | undefined;
}

/** One of Adoube's exercises, by the name that its tries are recorded under. */
export interface BorrowedItem {
  readonly id: string;
  readonly name: string;
}

export type Item = OwnItem | BorrowedItem;

/** It gets its id when it joins a set. */
export type NewItem = Omit<OwnItem, 'id'> | Omit<BorrowedItem, 'id'>;

export interface OwnSet {
  readonly title: string;
  readonly items: readonly Item[];
}

/** docs/teach.md lists these. */
export const SET_LIMITS = {
  items: 100,
  titleLetters: 80,
  commentLetters: 2000,
  /** In one line, counting both sides' moves. */
  plies: 600,
  /** Variations within variations. */
  depth: 100,
  /** As JSON. A set must fit in one of the club's records. */
  bytes: 200_000,
};

export const isOwn = (item: Item): item is OwnItem => 'fen' in item;

export const hasAnswer = (item: Item): boolean =>
  !isOwn(item) || (item.moves.length > 0 && !item.isShown);

/** A ring as `e4`, and an arrow as `e2e4`. */
export const markFor = ({ from, to }: { from: string; to: string }): string =>
  from === to ? to : from + to;
