// All that a class does, as its pages do it.
import { setTimeout as sleep } from 'node:timers/promises';
import { Page } from './stall-page.js';

/** @import { Card } from '../src/club/views.ts' */

const TERMS = { isTeaching: false, touchMove: false, dots: true };
const SWISS = {
  name: 'Cup',
  system: 'swiss',
  swissRounds: 9,
  place: 'screens',
};
const SETTLE_MS = 300;

/** @param {Error} error */
function unlessGone(error) {
  if (error.cause !== 'signed-out' && error.cause !== 'missing') throw error;
}

/**
 * Asks once a burst of news has settled, as pages do, and also at once on each piece.
 * @param {Page} page
 * @param {() => Promise<unknown>} atOnce
 * @param {() => Promise<unknown>} settled
 */
function follow(page, atOnce, settled) {
  let isSettling = false;
  page.on('changed', async () => {
    atOnce().catch(unlessGone);
    if (isSettling) return;
    isSettling = true;
    await sleep(SETTLE_MS);
    isSettling = false;
    await settled().catch(unlessGone);
  });
}

/** A pupil who is paired goes to their board. @param {Page} page */
async function lookAtLobby(page) {
  const ids = (await page.call('lobby')).playing.map(({ id }) => id);
  for (const id of page.seen.keys()) if (!ids.includes(id)) page.unwatch(id);
  for (const id of ids) page.watch(id);
}

/** @param {Page} page @param {string} step @param {number} length */
function pushSteps(page, step, length) {
  const records = Array.from({ length }, () => {
    const [id, at] = [crypto.randomUUID(), Date.now()];
    const record = { version: 1, id, at, step, result: 'solved' };
    return { store: 'progress', id, at, body: JSON.stringify(record) };
  });
  return page.call('push', { records });
}

/**
 * @param {{ url: string, teacherKey?: string | undefined }} server
 * @param {{ classId: string, teacher: Card, pupils: Card[], lessons: string[] }} made
 * @returns {Promise<Record<string, () => Promise<unknown>>>}
 */
export async function deedsOf({ url, teacherKey: key }, made) {
  const { classId, lessons } = made;
  const [lessonId = ''] = lessons;
  const ids = made.pupils.map(({ id }) => id);
  const teacher = await new Page(url).open(made.teacher.code);
  const pupils = ids.map(() => new Page(url));
  const look = () => teacher.call('classroom', { classId });
  const tournamentId = 'bench';
  /** @param {object} change */
  const change = (change) =>
    teacher.call('changeTournament', { tournamentId, change });
  let roundId = '';

  /** @param {number} count @param {boolean} isOnScreens */
  async function pair(count, isOnScreens) {
    const round = { present: ids.slice(0, count), terms: TERMS, isOnScreens };
    ({ roundId } = await teacher.call('startRound', { classId, ...round }));
  }

  return {
    async 'Its work is counted, as after a restore'() {
      while ((await teacher.call('classReports', { classId })).waiting)
        await sleep(1000);
    },
    async 'All sign in at once'() {
      follow(teacher, look, look);
      const entering = pupils.map(async (page, i) => {
        await page.open(made.pupils[i]?.code);
        const both = () =>
          Promise.all([page.call('lobby'), page.call('myHomework')]);
        page.on('summons', () => page.call('summons').catch(unlessGone));
        follow(page, () => lookAtLobby(page), both);
        await both();
      });
      await Promise.all(entering);
    },
    'The class page is opened': look,
    '30 are paired': () => pair(30, false),
    '60 are paired': () => pair(60, false),
    async 'Five results are typed'() {
      for (let board = 1; board <= 5; board++) {
        await teacher.call('setResult', { roundId, board, result: '1-0' });
        await sleep(500);
      }
    },
    'A round starts on screens': () => pair(60, true),
    'That round is deleted': () => teacher.call('deleteRound', { roundId }),
    async 'A Swiss of 60 is made and paired'() {
      const settings = { ...SWISS, terms: TERMS };
      await teacher.call('makeTournament', { classId, tournamentId, settings });
      await change({ type: 'enter', entrants: ids.map((id) => ({ id })) });
      await change({ type: 'pair', round: 1 });
    },
    'Its round starts on screens': () => change({ type: 'start', round: 1 }),
    async 'Its 30 games are given results'() {
      const { players, rounds } = (
        await teacher.call('tournament', { tournamentId })
      ).tournament;
      for (const [first, second] of rounds[0]?.boards ?? []) {
        const [white, black] = [players[first]?.id, players[second]?.id];
        await change({ type: 'result', round: 1, white, black, result: '1-0' });
        await sleep(100);
      }
    },
    async 'Its next round is paired and starts'() {
      await change({ type: 'pair', round: 2 });
      await change({ type: 'start', round: 2 });
    },
    async 'It is downloaded, and deleted'() {
      await teacher.call('exportTournament', { tournamentId });
      await teacher.call('deleteTournament', { tournamentId });
    },
    'All send a step at once': () =>
      Promise.all(pupils.map((page) => pushSteps(page, lessonId, 1))),
    'Three send 500 records': () =>
      Promise.all(pupils.slice(-3).map((it) => pushSteps(it, lessonId, 500))),
    async 'A pupil’s year is fetched, in each way'() {
      const stores = ['progress', 'practice', 'games'];
      await pupils[0]?.call('catchUp', { after: 0, stores, owner: ids[0] });
      await pupils[0]?.call('holdings');
      await teacher.call('pupilWork', { pupilId: ids[0] });
    },
    async 'Progress and the grid are opened'() {
      await teacher.call('classReports', { classId });
      await teacher.call('grid', { work: { classId, lessonId } });
      await teacher.call('exportGrid', { work: { classId, lessonId } });
    },
    'The CSV is downloaded': () => teacher.call('exportResults', { classId }),
    'The PGN is downloaded': () => teacher.call('exportGames', { classId }),
    'A pupil is removed': () =>
      teacher.call('removePupil', { pupilId: ids[0] }),
    'A new term starts': () => teacher.call('newTerm', { classId }),
    async 'All move class and back; 60 are added'() {
      const other = await teacher.call('makeClass', { key, name: 'Year 5' });
      for (const [from, to] of [
        [classId, other.classId],
        [other.classId, classId],
      ])
        await teacher.call('movePupils', {
          classId: from,
          toClassId: to,
          pupilIds: ids,
        });
      await teacher.call('addPupils', {
        ...other,
        names: made.pupils.map(({ name }) => name),
      });
    },
    'Half get new cards': () =>
      teacher.call('newCards', { classId, pupilIds: ids.slice(30) }),
    'The class is deleted': () => teacher.call('deleteClass', { classId }),
  };
}
