import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../../tools/seeded.ts';
import { STAGES } from '../../course/outline.ts';
import { SMALL_GAMES } from '../../course/small-games.ts';
import { RESULTS } from '../../exercise/outcome.ts';
import { whatNext } from '../../learner/next-step.ts';
import { placementStep, starsOf, stepId } from '../../learner/progress.ts';
import { badgeWonAt } from '../../learner/rewards.ts';
import { gameStep } from '../../learner/small-games.ts';
import { onThePath, withBadges, withSteps } from './footprints.ts';
import { LESSONS } from './report.ts';

const EARLY = STAGES.slice(0, 3);

/** Lessons and tests in any order, some twice, with badges and a placement. */
function logFrom(random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const goes = Array.from({ length: 30 * random() }, () => {
    const { id, lessons, test } = pick(EARLY);
    const lesson = pick([...lessons, test, test]);
    const odd = random();
    if (odd < 0.1) return [test.id];
    if (odd < 0.13) return [placementStep(id), 'own:1', '__proto__'];
    return lesson.steps.map((step) => stepId(lesson, step));
  });
  return goes.flat().map((step, at) => {
    const result = random() < 0.85 ? 'solved' : pick(RESULTS);
    return { step, result, at };
  });
}

test('footprints tell what the whole log does, in whatever order it comes', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 80; seed++) {
    const random = seeded(seed);
    const log = logFrom(random);
    const mixed = shuffled(log, random);
    const halves = [mixed.slice(0, 40), mixed.slice(30)];
    const next = whatNext(log);
    kinds.add(next.kind);
    expect(onThePath(halves.reduce(withSteps, {}))).toMatchObject({
      next: next.lesson.id,
      lessons: LESSONS.slice(0, 20).filter((it) => starsOf(log, it) > 1).length,
    });
    expect(halves.reduce(withBadges, {})).toEqual(
      Object.fromEntries(EARLY.map((it) => [it.id, badgeWonAt(log, it)])),
    );
  }
  expect(kinds).toEqual(new Set(['lesson', 'again', 'test']));
});

test('the first game is a lesson once played, and little games count for nothing', () => {
  const after = (...steps) =>
    onThePath(
      withSteps(
        {},
        steps.map((step) => ({ step, result: 'solved', at: 1 })),
      ),
    );
  expect(after('first-game')).toMatchObject({
    lessons: 1,
    begun: ['first-game'],
  });
  const wins = SMALL_GAMES.map((game) => gameStep(game, 'human-200'));
  expect(after(...wins)).toEqual(after());
});
