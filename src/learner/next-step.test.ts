import { describe, expect, test } from 'vitest';
import { lessonOf } from '../course/course.ts';
import { STAGES } from '../course/outline.ts';
import { SMALL_GAMES } from '../course/small-games.ts';
import { LEVELS } from '../exercise/small-games/levels.ts';
import { lessonsToLookAt, openAt } from './look-again.ts';
import { afterLesson, beyond, whatNext } from './next-step.ts';
import { stepId } from './progress.ts';
import { lessonResult, testResult } from './result.ts';
import { gameStep } from './small-games.ts';
import { suggest } from './suggestion.ts';

/** One go at a lesson or a test, with a wrong answer first at each of `misses`. */
function go(id, ...misses) {
  const lesson = lessonOf(id);
  return lesson.steps.flatMap((it) =>
    (misses.includes(it.id) ? ['missed', 'helped'] : ['solved']).map(
      (result) => ({ step: stepId(lesson, it), result }),
    ),
  );
}

const skipped = (id) => go(id).map((it) => ({ ...it, result: 'skipped' }));
const badge = (id) => ({ step: id, result: 'solved' });
const passed = (id, ...misses) => [...go(id, ...misses), badge(id)];
const owed = (progress) => lessonsToLookAt(progress).map(({ id }) => id);
const told = (next) => next && `${next.kind} ${next.lesson.id}`;
const after = (progress, id) => told(afterLesson(progress, lessonOf(id)));

const EARLIER = STAGES.slice(0, 3).map(({ test }) => badge(test.id));
const FAILED = [...EARLIER, ...go('check-test', 'stalemate', 'neither')];

describe('a lesson to look at again', () => {
  test('is named once for its misses, even when the badge is won', () => {
    expect(owed(FAILED)).toEqual(['stalemate']);
    expect(owed(passed('pieces-test', 'queen'))).toEqual([
      'queen',
      'capturing',
    ]);
    expect(owed(passed('pieces-test'))).toEqual([]);
  });

  test('stays until it is gone through after the miss', () => {
    const progress = [...go('stalemate'), ...FAILED];
    const half = [...progress, ...go('stalemate').slice(0, 3)];
    expect(owed(half)).toEqual(['stalemate']);
    expect(openAt(progress, lessonOf('stalemate'))).toBe(0);
    expect(openAt(half, lessonOf('stalemate'))).toBe(3);
    expect(owed([...progress, ...go('stalemate')])).toEqual([]);
  });

  test('goes once its questions are got right, and is back after a new miss', () => {
    expect(owed([...FAILED, ...go('check-test')])).toEqual([]);
    const again = [
      ...FAILED,
      ...go('stalemate'),
      ...go('check-test', 'neither'),
    ];
    expect(owed(again)).toEqual(['stalemate']);
  });

  test('leads to the others, and then back to the test', () => {
    const failed = go('check-test', 'is-check', 'stalemate');
    const first = [...failed, ...go('check')];
    expect(after(first, 'check')).toBe('again stalemate');
    expect(after([...first, ...go('stalemate')], 'stalemate')).toBe(
      'test check-test',
    );
  });

  test('leads onward if the badge was won', () => {
    const taught = STAGES[0].lessons.flatMap(({ id }) => go(id));
    const won = [...passed('pieces-test', 'rook'), ...go('rook')];
    expect(after([...taught, ...won], 'rook')).toBe('lesson files-and-ranks');
    expect(after(won, 'rook')).toBe('test board-test');
  });
});

describe('what comes next', () => {
  test.each([true, false])(
    'after a failed test, with knowsMoves %s',
    (knows) => {
      const next = (...more) => told(whatNext([...FAILED, ...more], knows));
      expect(next()).toBe('again stalemate');
      expect(next(...go('stalemate'))).toBe('test check-test');
      expect(next(...go('check-test').slice(0, 2))).toBe('test check-test');
      expect(next(go('castling')[0])).toBe(
        knows ? 'test special-test' : 'lesson castling',
      );
    },
  );

  test('someone who is testing out is led to the last test', () => {
    const progress = [];
    for (const [i, stage] of STAGES.entries()) {
      expect(whatNext(progress, true).lesson).toBe(stage.test);
      const [{ id }] = stage.test.steps;
      progress.push(
        ...passed(stage.test.id, id).map((it) => ({ ...it, at: 1 })),
      );
      expect(beyond(progress, stage, true)?.lesson).toBe(STAGES[i + 1]?.test);
      const hasLessonsLeft = i + 1 < STAGES.length;
      const soFar = { progress, knowsMoves: true, hasLessonsLeft, due: 0 };
      expect(suggest(soFar)).toBe(hasLessonsLeft ? 'lesson' : 'new-game');
    }
    expect(whatNext(progress, true)).toBeUndefined();
  });

  test.each(SMALL_GAMES)(
    '$id is offered until it is played or passed by',
    (game) => {
      const lesson = lessonOf(game.after);
      const ended = [...go(lesson.id), badge(lesson.id)];
      const offered = (...more) => afterLesson([...ended, ...more], lesson);
      const following = offered().lesson;
      const begun = go(following.id)[0] ?? badge(following.id);
      expect(offered().game).toBe(game);
      expect(offered(begun).game).toBeUndefined();
      const lost = { step: gameStep(game, LEVELS[0]), result: 'missed' };
      expect(offered(lost).game).toBeUndefined();
    },
  );
});

describe('what a go came to', () => {
  const [{ id: first }, { id: second }] = lessonOf('rook').steps;

  test.each([
    ['starred', 3, go('rook')],
    ['starred', 2, go('rook', first)],
    ['starred', 3, [...go('rook', first), ...go('rook', second)]],
    ['repeated', 3, [...go('rook'), ...go('rook', first)]],
    ['looked', 0, skipped('rook')],
    ['looked', 0, go('rook').slice(-1)],
    ['looked', 3, [...go('rook'), ...skipped('rook')]],
  ])('a lesson is %s, with %i stars: case %#', (kind, stars, progress) => {
    expect(lessonResult(progress, lessonOf('rook'))).toEqual({ kind, stars });
  });

  const id = 'pieces-test';
  // A wrong last answer may come after enough right ones.
  const early = go(id, 'promotion').toSpliced(-1, 0, badge(id));

  test.each([
    ['won', 7, passed(id)],
    ['won', 6, early],
    ['won', 7, [...skipped(id), ...passed(id)]],
    ['passed-again', 7, [...passed(id), ...go(id)]],
    ['kept', 5, [...passed(id), ...go(id, 'rook', 'king')]],
    ['not-yet', 5, go(id, 'rook', 'king')],
    ['not-yet', 0, skipped(id)],
  ])('a test is %s, with %i right: case %#', (kind, score, progress) => {
    expect(testResult(progress, lessonOf(id))).toMatchObject({ kind, score });
  });
});
