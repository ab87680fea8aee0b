// A class's teachers, and its passing from one teacher or year to the next.
import * as z from 'zod/mini';
import { LIMITS } from '../limits.ts';
import { id } from '../match/messages.ts';
import type { Done, Named } from '../views.ts';
import { className, code, most, ofClass } from './fields.ts';

const ofTeacher = z.object({ ...ofClass, teacherId: id });

export const TEACHER_CALLS = {
  teachers: z.object(ofClass),
  /** It ends the class's last invitation. */
  inviteTeacher: z.object(ofClass),
  uninviteTeacher: z.object(ofClass),
  readTeacherInvite: z.object({ code }),
  acceptTeacherInvite: z.object({ code }),
  removeTeacher: ofTeacher,
  leaveClass: z.object(ofClass),
  /** To a colleague. Its last owner stays on as one. */
  handOverClass: ofTeacher,
  renameClass: z.object({ ...ofClass, name: className }),
  movePupils: z.object({
    ...ofClass,
    toClassId: id,
    pupilIds: most(id, LIMITS.pupilsPerClass),
  }),
};

export interface Teachers {
  readonly owner: Named;
  readonly colleagues: readonly Named[];
  /** When the invitation that is still open ends. */
  readonly inviteEndsAt: number | null;
}

export interface TeacherAnswers {
  teachers: Teachers;
  /** Only a hash of the code is kept, so it is shown this once. */
  inviteTeacher: { readonly code: string; readonly endsAt: number };
  uninviteTeacher: Done;
  readTeacherInvite: Named & {
    readonly owner: string;
    readonly isTeacher: boolean;
  };
  acceptTeacherInvite: { readonly classId: string };
  removeTeacher: Done;
  leaveClass: Done;
  handOverClass: Done;
  renameClass: Done;
  movePupils: Done;
}
