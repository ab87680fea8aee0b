// What the club answers.

import type { Color, GameResult } from 'adoube/rules';
import type { Header } from './match/match.ts';
import type { MatchTerms } from './match/terms.ts';
import type { ClubRefusal } from './refusals.ts';
import type { OwnRound } from './tournament/own-round.ts';

export const RESULTS = ['1-0', '0-1', '1/2-1/2'] as const;

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Member extends Named {
  readonly rating: number;
  /** How many were rated. */
  readonly games: number;
}

export interface SignedIn extends Named {
  readonly token: string;
  /** Only a pupil has one. */
  readonly className?: string | undefined;
}

export interface Assignment {
  readonly kind: 'lesson' | 'puzzles';
  /** A lesson's, or a theme's. */
  readonly id: string;
}

/** A theme counts as done once so many of its puzzles are solved. */
export const PUZZLES_ASSIGNED = 10;

export interface Board {
  /** From 1. */
  readonly board: number;
  readonly white: Named;
  /** Nothing for a bye. */
  readonly black: Named | null;
  /** Nothing on a wooden board. */
  readonly gameId: string | null;
  readonly isLive: boolean;
  readonly result: GameResult | null;
}

export interface Round {
  readonly id: string;
  /** Within its term, from 1. */
  readonly number: number;
  readonly at: number;
  readonly terms: MatchTerms;
  readonly boards: readonly Board[];
}

/** A game on screens, for the teacher to watch. */
export interface Playing {
  readonly gameId: string;
  /** Its number in a round. */
  readonly board?: number;
  readonly names: Readonly<Record<Color, string>>;
}

/** A tournament that a pupil is in. */
export interface OwnTournament extends Named {
  readonly isFinished: boolean;
  readonly own: OwnRound;
}

export interface Standing extends Named {
  /** Shared by those with equal points. */
  readonly place: number;
  readonly points: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly byes: number;
}

/** That a pupil has gone: by their own call, or by a teacher's. */
export interface Notice extends Named {
  readonly how: 'left' | 'removed';
}

export interface Lobby {
  readonly me: Member;
  /** Whether a long break has left the member's rating in doubt. */
  readonly isRusty?: boolean;
  /** The member's own games in play, the newest first. */
  readonly playing: readonly Header[];
  readonly watchable: readonly Header[];
  readonly invite: { readonly code: string; readonly terms: MatchTerms } | null;
  readonly teaching: readonly Named[];
  /** The ids of those where a pupil has gone, or asks to. */
  readonly needAttention: readonly string[];
  readonly pupilOf: {
    readonly name: string;
    readonly assignments: readonly Assignment[];
    readonly standings: readonly Standing[];
    readonly latestRound: Round | null;
    readonly tournaments: readonly OwnTournament[];
    /** What has come of their asking to be deleted. */
    readonly leaving: 'asked' | 'declined' | null;
  } | null;
}

export interface Classroom extends Named {
  readonly pupils: readonly (Member & { readonly isSignedIn: boolean })[];
  readonly assignments: readonly Assignment[];
  /** The pupils who ask to be deleted. */
  readonly leavers: readonly Named[];
  readonly notices: readonly Notice[];
  /** The ids of those who were switched off for a round a little while ago. */
  readonly absent: readonly string[];
  readonly live: readonly Header[];
  /** This term's, or as many of its latest as were asked for. The first first. */
  readonly rounds: readonly Round[];
  readonly roundCount: number;
  readonly standings: readonly Standing[];
}

/** Only a hash of the code is kept, so it is shown this once. */
export interface Card extends Named {
  readonly code: string;
}

export interface StoredRecord {
  /** Its kind. */
  readonly store: string;
  readonly id: string;
  /** JSON, as the member's browser sent it. */
  readonly body: string;
}

export interface Invitation {
  readonly from: Member;
  /** As written by the inviter: see the `invite` call. */
  readonly terms: MatchTerms;
  readonly color: Color | null;
  readonly isOwn: boolean;
}

export interface Seeking {
  /** Once somebody has been found. */
  readonly gameId: string | null;
  /** How far from the member's rating the search now reaches. */
  readonly range: number;
}

export type Done = Record<string, never>;

/** The body of every answer that is not 200. */
export interface Failure {
  readonly error:
    | 'invalid'
    | 'signed-out'
    | 'forbidden'
    | 'missing'
    | 'conflict'
    | 'outdated'
    | 'limit'
    | 'unavailable'
    | 'off';
  /** In English. A page words the `fact` in its own language. */
  readonly message: string;
  readonly fact?: ClubRefusal;
}
