// What each call is answered with.
import type { BoardAnswers } from './calls/boards.ts';
import type { GridAnswers } from './calls/grid.ts';
import type { HomeworkAnswers } from './calls/homework.ts';
import type { LeavingAnswers } from './calls/leaving.ts';
import type { PollAnswers } from './calls/polls.ts';
import type { PupilGameAnswers } from './calls/pupil-games.ts';
import type { RecordAnswers } from './calls/records.ts';
import type { ReportAnswers } from './calls/reports.ts';
import type { SummonsAnswers } from './calls/summons.ts';
import type { TeacherAnswers } from './calls/teachers.ts';
import type { TournamentAnswers } from './calls/tournaments.ts';
import type {
  Card,
  Classroom,
  Done,
  Invitation,
  Lobby,
  Seeking,
  SignedIn,
  StoredRecord,
} from './views.ts';

export interface Answers
  extends GridAnswers,
    BoardAnswers,
    ReportAnswers,
    HomeworkAnswers,
    LeavingAnswers,
    PollAnswers,
    PupilGameAnswers,
    RecordAnswers,
    SummonsAnswers,
    TeacherAnswers,
    TournamentAnswers {
  join: SignedIn & { readonly code: string };
  signIn: SignedIn;
  renewCode: { readonly code: string };
  signOut: Done;
  newCode: SignedIn & { readonly code: string };
  deleteAccount: Done;
  lobby: Lobby;
  invite: { readonly code: string };
  readInvite: Invitation;
  acceptInvite: { readonly gameId: string };
  seek: Seeking;
  keepSeeking: Seeking;
  stopWaiting: Done;
  makeClass: { readonly classId: string };
  classroom: Classroom;
  deleteClass: Done;
  addPupils: { readonly cards: readonly Card[] };
  renamePupil: Done;
  removePupil: Done;
  newCards: { readonly cards: readonly Card[] };
  /** Their lesson steps, practice and turning points, and their latest games. */
  pupilWork: { readonly records: readonly StoredRecord[] };
  assign: Done;
  startRound: { readonly roundId: string };
  setResult: Done;
  deleteRound: Done;
  newTerm: Done;
  exportGames: { readonly text: string };
  exportResults: { readonly text: string };
}
