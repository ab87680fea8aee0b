// The club's tables. Times are milliseconds; JSON is kept as text.

import type { Color, GameResult } from 'adoube/rules';
import type { Kysely } from 'kysely';
import type { Notice } from '../../club/views.ts';

export interface MemberRow {
  id: string;
  name: string;
  /** Only a pupil has one. */
  classId: string | null;
  /** Of the recovery code, or of a pupil's card. */
  codeHash: string;
  rating: number;
  deviation: number;
  volatility: number;
  games: number;
  /** How much of theirs is in `records`. */
  recordCount: number;
  recordBytes: number;
}

export interface GameRow {
  id: string;
  /** Left empty, any member who is not a pupil may watch. */
  classId: string | null;
  whiteId: string;
  blackId: string;
  whiteRating: number;
  blackRating: number;
  terms: string;
  /** `aborted` is for any game that was stopped, with a result or without. */
  status: 'live' | 'over' | 'aborted';
  /** The one that stands, which may be the teacher's. */
  result: GameResult | null;
  startedAt: number;
  /** 1 if a teacher paired it. */
  isPaired: number | null;
  tournamentId: string | null;
  /** 1 if it ended before both had moved: in a tournament, a forfeit. */
  isUnplayed: number | null;
}

export interface HomeworkRow {
  id: string;
  classId: string;
  kind: 'lesson' | 'puzzles' | 'set';
  materialId: string;
  /** Left empty, it is for the whole class. */
  pupilIds: string | null;
  due: string | null;
  countsFrom: number;
  setAt: number;
  /** These say of a set what a list needs, so that no list reads a body. */
  title: string;
  edition: string;
  exercises: string;
  bytes: number;
  body: string | null;
}

interface FirstTables {
  settings: { name: string; value: string };
  servers: { id: string; beatAt: number };
  outages: { from: number; to: number };
  members: MemberRow;
  tokens: { hash: string; memberId: string; madeAt: number };
  classes: {
    id: string;
    name: string;
    teacherId: string;
    /** Always `[]`: they are in `homework`. */
    assignments: string;
    term: number;
  };
  games: GameRow;
  steps: { gameId: string; n: number; body: string };
  /** One row for each page that a player has had open on a game. */
  presence: {
    id: string;
    gameId: string;
    color: Color;
    serverId: string;
    leftAt: number | null;
  };
  invites: {
    code: string;
    memberId: string;
    terms: string;
    color: Color | null;
    madeAt: number;
  };
  seeks: {
    memberId: string;
    pool: string;
    rating: number;
    since: number;
    seenAt: number;
    gameId: string | null;
  };
  rounds: {
    id: string;
    classId: string;
    term: number;
    number: number;
    terms: string;
    at: number;
  };
  /** `result` is a wooden board's. Older releases also kept corrections here. */
  boards: {
    roundId: string;
    board: number;
    whiteId: string;
    blackId: string | null;
    gameId: string | null;
    result: GameResult | null;
  };
  /** `n` counts a member's records in the order that they came. */
  records: {
    memberId: string;
    store: string;
    id: string;
    n: number;
    at: number;
    body: string;
  };
}

export interface PollRow {
  classId: string;
  id: string;
  teacherId: string;
  slide: string;
  /** 0 or 1. */
  isRevealed: number;
  startedAt: number;
  endsAt: number;
  /** The `item`, without its answer. */
  question: string;
  item: string;
}

interface SecondTables {
  /** These two are fleeting, and no part of a backup. */
  polls: PollRow;
  pollAnswers: { classId: string; memberId: string; answer: string };
  /** A pupil's digests have taken in records up to `n`, and were begun at `since`. */
  digested: { memberId: string; n: number; since: number; form: string };
  /** A digest, as JSON. Its parts are rows apart, so that a puzzle rewrites little. */
  reports: { memberId: string; part: 'figures' | 'footprints'; body: string };
  /** A digest: each puzzle that a pupil has solved, by the hash of its id. */
  solvedPuzzles: { memberId: string; hash: string };
  /** A digest: a row for each finished game and turning point, which may be deleted. */
  gists: {
    memberId: string;
    store: 'games' | 'mistakes';
    id: string;
    /** Nothing, if the record is unreadable. */
    at: number | null;
    gameId: string;
    /** A turning point's topic; a game's faults as JSON, once it has been replayed. */
    gist: string | null;
  };
  /** A digest. `deeds` is JSON. */
  tries: { memberId: string; exercise: string; deeds: string };
  /** A digest: each try at a puzzle, under each of its themes. `solved` is 0 or 1. */
  themeTries: {
    memberId: string;
    theme: string;
    at: number;
    exercise: string;
    solved: number;
  };
  homework: HomeworkRow;
  leaveRequests: { memberId: string; state: 'asked' | 'declined' };
  /** All that is left of a deleted pupil, until a teacher has seen it. */
  notices: Notice & { classId: string };
  /** A class's teachers other than its owner, who is `classes.teacherId`. */
  colleagues: { classId: string; memberId: string };
  teacherInvites: { classId: string; codeHash: string; endsAt: number };
}

/** One member's latest request to another, and how many they have made. */
export interface RematchRow {
  askerId: string;
  askedId: string;
  gameId: string;
  state: 'asked' | 'refused' | 'lapsed';
  asks: number;
  endsAt: number;
}

interface ThirdTables {
  /** What has been deleted, and still has rows elsewhere that must go. */
  remains: { id: string; kind: 'member' | 'class' };
  /** How many writes have told of a topic. It is in no backup. */
  editions: { topic: string; n: number };
  /** On PostgreSQL, what each server's sockets want news of. It is in no backup. */
  followers: { subject: number; serverId: string; n: number };
  /** Who was switched off for their class's latest round. It is in no backup. */
  absences: { memberId: string; at: number };
  /** Fleeting, and no part of a backup. */
  rematches: RematchRow;
  /** `body` is the tournament as JSON, packed and without its players' names. */
  tournaments: { id: string; classId: string; changedAt: number; body: string };
}

export type FirstTable = keyof FirstTables;
export type SecondTable = keyof SecondTables;
export type ThirdTable = keyof ThirdTables;
export type Tables = FirstTables & SecondTables & ThirdTables;

export type Db = Kysely<Tables>;
