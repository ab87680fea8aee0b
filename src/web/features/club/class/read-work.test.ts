import { act, replayGame, unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { reportOn, sharedMistake } from '../../../../club/class/report.ts';
import { lessonOf } from '../../../../course/course.ts';
import { STAGES } from '../../../../course/outline.ts';
import { createRecord } from '../../../../play/new-record.ts';
import { readWork } from './read-work.ts';

const sent = (store, body) => ({ store, id: 'r', body: JSON.stringify(body) });
const solved = (step) =>
  sent('progress', { version: 1, id: step, step, result: 'solved', at: 1 });

function gameOf(moves) {
  const setup = { color: 'white', against: { kind: 'friend' } };
  const { profileId: _, ...record } = createRecord(setup, { id: 'g' }, 0);
  const { log } = moves
    .split(' ')
    .reduce(
      (game, move) => unwrap(act(game, { type: 'move', move })),
      unwrap(replayGame(record.log)),
    );
  return { ...record, log };
}

const MATED = gameOf('f3 e5 g4 Qh4#');
const SOUND = [
  ...lessonOf('rook').steps.map(({ id }) => solved(`rook/${id}`)),
  solved(STAGES[1].test.id),
  sent('games', MATED),
];

const reportFrom = (records) =>
  reportOn(readWork(records), [{ kind: 'lesson', id: 'rook' }]);

test('reports lessons, badges, assignments and the commonest mistake', () => {
  const { length } = lessonOf('rook').steps;
  expect(reportFrom(SOUND)).toMatchObject({
    lessons: { done: 1 },
    badges: 1,
    next: 'bishop',
    commonest: { topic: 'early-mate', times: 1 },
    assigned: [{ id: 'rook', done: length, of: length }],
    unreadable: 0,
  });
});

test('a piece lost in an unreviewed game counts once it is taken, and never twice', () => {
  const resigned = (color) => {
    const record = gameOf('e4 e5 Ba6 bxa6');
    const game = unwrap(replayGame(record.log));
    const { log } = unwrap(act(game, { type: 'resign', color }));
    return sent('games', { ...record, log });
  };
  const move = { from: 'f1', to: 'a6' };
  const found = { fen: '', move, better: move, topic: 'loose', at: 1 };
  const reviewed = sent('mistakes', { version: 1, id: 'g:2', ...found });
  const once = { topic: 'loose', times: 1 };
  expect(reportFrom([resigned('white')]).commonest).toEqual(once);
  expect(reportFrom([resigned('white'), reviewed]).commonest).toEqual(once);
  expect(reportFrom([resigned('black')]).commonest).toBeUndefined();
});

test('a game in play is neither counted nor called damaged', () => {
  expect(readWork([sent('games', gameOf('e4 e5'))])).toMatchObject({
    games: [],
    unreadable: 0,
  });
});

test('a damaged record is counted, and spoils no other', () => {
  const damaged = [
    ...['progress', 'practice', 'mistakes', 'games'].flatMap((store) =>
      ['{', 'null', '7', '[]', '{"version":9}'].map((body) => ({
        store,
        body,
      })),
    ),
    sent('games', { ...MATED, version: 99 }),
    sent('games', { ...MATED, log: MATED.log.toReversed() }),
    sent('games', { ...MATED, log: [{ seq: 0, at: 0, type: 'start' }] }),
  ];
  expect(reportFrom([...damaged, ...SOUND])).toEqual({
    ...reportFrom(SOUND),
    unreadable: damaged.length,
  });
});

test('the mistake of the class is that of most pupils, not the most frequent', () => {
  const fork = { commonest: { topic: 'fork', times: 50 } };
  const [mated, idle] = [reportFrom(SOUND), reportFrom([])];
  expect(sharedMistake([fork, mated, idle, mated])).toEqual({
    topic: 'early-mate',
    pupils: 2,
  });
  expect(sharedMistake([idle])).toBeUndefined();
});
