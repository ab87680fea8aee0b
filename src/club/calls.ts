// What a page may ask of the club: `POST /api/club/NAME`, with JSON both ways.

import * as z from 'zod/mini';
import { color } from '../play/move-schema.ts';
import { BOARD_CALLS } from './calls/boards.ts';
import {
  className,
  code,
  evenTerms,
  most,
  name,
  ofClass,
  ofPupil,
  terms,
  timeControl,
} from './calls/fields.ts';
import { GRID_CALLS } from './calls/grid.ts';
import { HOMEWORK_CALLS } from './calls/homework.ts';
import { LEAVING_CALLS } from './calls/leaving.ts';
import { POLL_CALLS } from './calls/polls.ts';
import { PUPIL_GAME_CALLS } from './calls/pupil-games.ts';
import { RECORD_CALLS } from './calls/records.ts';
import { REPORT_CALLS } from './calls/reports.ts';
import { SUMMONS_CALLS } from './calls/summons.ts';
import { TEACHER_CALLS } from './calls/teachers.ts';
import { TOURNAMENT_CALLS } from './calls/tournaments.ts';
import { LIMITS } from './limits.ts';
import { id } from './match/messages.ts';
import type { ClubRefusal } from './refusals.ts';
import { RESULTS } from './views.ts';

const nothing = z.object({});

export const CALLS = {
  ...BOARD_CALLS,
  ...GRID_CALLS,
  ...HOMEWORK_CALLS,
  ...POLL_CALLS,
  ...PUPIL_GAME_CALLS,
  ...RECORD_CALLS,
  ...REPORT_CALLS,
  ...SUMMONS_CALLS,
  ...TEACHER_CALLS,
  ...TOURNAMENT_CALLS,
  ...LEAVING_CALLS,

  join: z.object({ name }),
  signIn: z.object({ code }),
  signOut: nothing,
  newCode: nothing,
  /** Unlike `newCode`, it keeps the caller's token, and may be asked again. */
  renewCode: z.object({ nonce: id }),
  deleteAccount: nothing,

  lobby: nothing,
  /** `color` is the inviter's. By lot, `terms` are written as if they were White. */
  invite: z.object({ terms, color: z.optional(color) }),
  readInvite: z.object({ code }),
  acceptInvite: z.object({ code }),
  seek: z.object({ timeControl }),
  keepSeeking: nothing,
  stopWaiting: nothing,

  makeClass: z.object({ key: code, name: className }),
  /** With no `latestRounds`, it has all the term's. */
  classroom: z.object({
    ...ofClass,
    latestRounds: z.optional(z.int().check(z.gte(1))),
  }),
  deleteClass: z.object(ofClass),
  addPupils: z.object({ ...ofClass, names: most(name, LIMITS.pupilsPerClass) }),
  renamePupil: z.object({ ...ofPupil, name }),
  removePupil: z.object(ofPupil),
  newCards: z.object({ ...ofClass, pupilIds: most(id, LIMITS.pupilsPerClass) }),
  pupilWork: z.object(ofPupil),
  assign: z.object({
    ...ofClass,
    assignments: most(
      z.object({ kind: z.enum(['lesson', 'puzzles']), id }),
      LIMITS.assignmentsPerClass,
    ),
  }),

  startRound: z.object({
    ...ofClass,
    present: most(id, LIMITS.pupilsPerClass),
    terms: evenTerms,
    isOnScreens: z.boolean(),
  }),
  setResult: z.object({
    roundId: id,
    board: z.int().check(z.gte(1), z.lte(LIMITS.pupilsPerClass)),
    result: z.nullable(z.enum(RESULTS)),
  }),
  deleteRound: z.object({ roundId: id }),
  newTerm: z.object(ofClass),
  exportGames: z.object(ofClass),
  /** Its headings are in `language`, or else in English. */
  exportResults: z.object({ ...ofClass, language: z.optional(code) }),
};

/** Our own checks give a kind for their message. For the rest, the field is named. */
export function refusalIn(issue: z.core.$ZodIssue): ClubRefusal {
  const { message: kind, path } = issue;
  switch (kind) {
    case 'name-too-long':
    case 'too-many-items':
      return { kind, most: 'maximum' in issue ? Number(issue.maximum) : 0 };
    case 'name-missing':
    case 'name-has-hidden-sign':
    case 'clock-gives-no-time':
    case 'record-too-large':
      return { kind };
    default:
      return { kind: 'unusable', field: path.join('.') || undefined };
  }
}

export type Call = keyof typeof CALLS;
export type Asked<C extends Call> = z.output<(typeof CALLS)[C]>;
