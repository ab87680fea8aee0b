// A pupil's going: their asking for it, and what their teachers are told.
import * as z from 'zod/mini';
import { id } from '../match/messages.ts';
import type { Done } from '../views.ts';
import { most, ofClass, ofPupil } from './fields.ts';

/** So many notices are shown, and dismissed, at a time. */
export const MOST_NOTICES = 200;

export const LEAVING_CALLS = {
  /** Or takes the request back. */
  askToLeave: z.object({ isAsking: z.boolean() }),
  confirmLeaving: z.object(ofPupil),
  declineLeaving: z.object(ofPupil),
  dismissNotices: z.object({ ...ofClass, pupilIds: most(id, MOST_NOTICES) }),
};

export type LeavingAnswers = Record<keyof typeof LEAVING_CALLS, Done>;
