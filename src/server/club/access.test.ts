// Who may make each call. Everyone else is refused, and changes nothing.
import { beforeAll, expect, test } from 'vitest';
import { CALLS } from '../../club/calls.ts';
import { SETTINGS } from '../../club/tournament/test/sample.ts';
import { colleagueIn, everythingIn } from '../test/classroom.ts';
import { sharedClub } from '../test/still-club.ts';
import { onBothStores } from '../test/stores.ts';
import { newClass, PLAIN, Visitor } from '../test/visitor.ts';

const TEACHERS = ['owner', 'colleague'];
const PUPILS = ['pupil', 'classmate', 'otherPupil', 'movedPupil'];
const GROWN_UPS = [...TEACHERS, 'formerColleague', 'otherTeacher', 'stranger'];
const MEMBERS = [...GROWN_UPS, ...PUPILS];
const EVERYONE = [...MEMBERS, 'nobody'];

/** The last of each list is tried too, and must be answered. */
const MAY = {
  join: EVERYONE,
  signIn: EVERYONE,

  // These name nobody: they reach only the caller's own.
  signOut: MEMBERS,
  deleteAccount: MEMBERS,
  lobby: MEMBERS,
  invite: MEMBERS,
  seek: MEMBERS,
  keepSeeking: MEMBERS,
  stopWaiting: MEMBERS,
  holdings: MEMBERS,
  pull: MEMBERS,
  catchUp: MEMBERS,
  push: MEMBERS,
  myHomework: MEMBERS,
  poll: MEMBERS,
  polls: MEMBERS,
  summons: MEMBERS,
  acceptRematch: MEMBERS,
  dropRematch: MEMBERS,

  newCode: GROWN_UPS,
  renewCode: GROWN_UPS,
  makeClass: GROWN_UPS,
  readInvite: ['pupil', 'classmate'],
  acceptInvite: ['classmate'],

  classroom: TEACHERS,
  renameClass: TEACHERS,
  addPupils: TEACHERS,
  renamePupil: TEACHERS,
  removePupil: TEACHERS,
  newCards: TEACHERS,
  pupilWork: TEACHERS,
  pupilGames: TEACHERS,
  pupilGame: TEACHERS,
  classReports: TEACHERS,
  assign: TEACHERS,

  grid: TEACHERS,
  gridCell: TEACHERS,
  gridColumn: TEACHERS,
  exportGrid: TEACHERS,
  classResults: TEACHERS,

  setHomework: TEACHERS,
  classHomework: TEACHERS,
  homework: [...TEACHERS, 'pupil'],
  changeHomework: TEACHERS,
  removeHomework: TEACHERS,

  askToLeave: PUPILS,
  confirmLeaving: TEACHERS,
  declineLeaving: TEACHERS,
  dismissNotices: TEACHERS,

  answerPoll: ['pupil', 'classmate'],
  startPoll: TEACHERS,
  keepPoll: TEACHERS,
  revealPoll: TEACHERS,
  endPoll: TEACHERS,

  startRound: TEACHERS,
  replayBoard: TEACHERS,
  stopGame: TEACHERS,
  setResult: TEACHERS,
  deleteRound: TEACHERS,
  newTerm: TEACHERS,
  exportGames: TEACHERS,
  exportResults: TEACHERS,

  makeTournament: TEACHERS,
  tournaments: TEACHERS,
  tournament: [...TEACHERS, 'pupil', 'classmate'],
  changeTournament: TEACHERS,
  exportTournament: TEACHERS,
  deleteTournament: TEACHERS,

  teachers: TEACHERS,
  readTeacherInvite: GROWN_UPS,
  acceptTeacherInvite: GROWN_UPS,
  leaveClass: ['colleague'],
  inviteTeacher: ['owner'],
  uninviteTeacher: ['owner'],
  removeTeacher: ['owner'],
  handOverClass: ['owner'],
  movePupils: ['owner'],
  deleteClass: ['owner'],
};

async function peopleIn(club) {
  const own = await newClass(club, ['Ann', 'Ben', 'Max']);
  const other = await newClass(club, ['Cat', 'Dan']);
  const { teacher: owner, classId } = own;
  const [pupil, classmate, movedPupil] = own.pupils;
  const colleague = await colleagueIn(club, own);
  const formerColleague = await colleagueIn(club, own);
  await owner.call('removeTeacher', { classId, teacherId: formerColleague.id });
  const { classId: toClassId } = await owner.call('makeClass', {
    key: club.teacherKey,
    name: 'Next year',
  });
  const pupilIds = [movedPupil.id];
  await owner.call('movePupils', { classId, toClassId, pupilIds });
  const people = {
    ...{ owner, colleague, formerColleague, otherTeacher: other.teacher },
    ...{ pupil, classmate, movedPupil, otherPupil: other.pupils[0] },
    stranger: await club.join('Stranger'),
    nobody: new Visitor(club.url),
  };
  return { people, own, other, toClassId };
}

/** One body serves every call, and all that it names is the one class's. */
async function sceneIn(club) {
  const { people, own, other, toClassId } = await peopleIn(club);
  const { owner, colleague, pupil, classmate } = people;
  const { classId } = own;
  const ids = [pupil.id, classmate.id];
  const { id: roundId, boards } = await own.startRound(true);
  const calledOff = { gameId: boards[0].gameId, result: null };
  await owner.call('stopGame', calledOff);
  const asked = { slide: 'rook/a', item: { id: 'a', name: 'rook/a' } };
  const { pollId } = await owner.call('startPoll', { classId, ...asked });
  const body = {
    ...{ ...asked, pollId, answer: 'e2e4' },
    ...{ classId, toClassId, teacherId: colleague.id, key: club.teacherKey },
    ...{ pupilId: pupil.id, pupilIds: ids, name: 'X', names: ['Y'] },
    ...{ roundId, board: 1, result: '1-0' },
    ...{ present: ids, terms: PLAIN, isOnScreens: true },
    ...{ assignments: [], after: 0, records: [], stores: [] },
  };
  Object.assign(body, {
    ...{ homeworkId: `for-${classId}`, due: null, countsEarlier: true },
    material: { kind: 'lesson', id: 'rook' },
    ...{ work: { homeworkId: `for-${classId}` }, exercise: 'rook/a' },
  });
  Object.assign(body, {
    ...{ tournamentId: `of-${classId}`, settings: SETTINGS },
    change: { type: 'enter', entrants: [{ id: pupil.id }] },
  });
  await owner.call('makeTournament', body);
  await owner.call('setHomework', { ...body, pupilIds: [pupil.id] });
  await pupil.call('askToLeave', { isAsking: true });
  const game = await pupil.call('invite', body);
  const teaching = await owner.call('inviteTeacher', body);
  /** Where a call needs more, or something else. */
  const special = {
    signIn: { code: pupil.code },
    renewCode: { nonce: 'once' },
    askToLeave: { isAsking: true },
    pupilGames: { page: 0 },
    stopGame: calledOff,
    replayBoard: calledOff,
    pupilGame: { gameId: 'a-game' },
    readInvite: game,
    acceptInvite: game,
    readTeacherInvite: teaching,
    acceptTeacherInvite: teaching,
  };
  const ask = (who, name, more = {}) =>
    people[who].ask(name, { ...body, ...special[name], ...more });
  return { ask, people, own, other };
}

test('every call has its row', () => {
  expect(Object.keys(MAY).sort()).toEqual(Object.keys(CALLS).sort());
});

onBothStores((store) => {
  const club = sharedClub(store);
  const everything = () => everythingIn(club, ['servers', 'followers']);
  let scene: Awaited<ReturnType<typeof sceneIn>>;
  beforeAll(async () => {
    scene = await sceneIn(club);
  });

  const guarded = Object.entries(MAY).filter(([, may]) => may !== EVERYONE);

  test.each(guarded)('%s is refused to everyone else', async (name, may) => {
    const before = await everything();
    for (const who of EVERYONE.filter((it) => !may.includes(it))) {
      const { status, ...answer } = await scene.ask(who, name);
      const refusals = who === 'nobody' ? [401] : [403, 404, 409];
      expect(refusals, `${who}: ${answer.message}`).toContain(status);
    }
    expect(await everything()).toBe(before);
  });

  test('another class’s pupils cannot be reached through one’s own', async () => {
    const { ask, own, other } = scene;
    const before = await own.view();
    const { classId } = other;
    const cards = await ask('otherTeacher', 'newCards', { classId });
    const round = await ask('otherTeacher', 'startRound', { classId });
    const into = await ask('owner', 'movePupils', { toClassId: classId });
    await ask('otherTeacher', 'movePupils', { classId, toClassId: classId });
    expect([cards.cards, round.status, into.status]).toEqual([[], 400, 404]);
    expect(await own.view()).toEqual(before);
  });

  // So that no refusal above came from a body that nobody could use.
  test('each is answered to someone who may', async () => {
    let { ask } = scene;
    for (const [name, may] of guarded.filter(([, it]) => it !== MEMBERS)) {
      let answer = await ask(may.at(-1), name);
      // An earlier call may have used up what this one names.
      if (answer.status !== 200) {
        ({ ask } = await sceneIn(club));
        answer = await ask(may.at(-1), name);
      }
      expect(answer.status, `${name}: ${answer.message}`).toBe(200);
    }
  }, 60_000);
});
