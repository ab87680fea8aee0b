// The tool checks every exercise as it makes it. Here a sample is checked again.

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wordsUnder } from '../../exercise/own-words.ts';
import { boardOf, colorIn } from '../../exercise/setup.ts';
import { taskOf } from '../../exercise/task-of.ts';
import { tellQuestion } from '../../exercise/tell/tell.ts';
import { hashOf } from '../../text/hash.ts';
import { COURSE, lessonOf } from '../course.ts';
import { lessonsAfter, SKILLS, STAGES } from '../outline.ts';
import { expectFitForPaper } from '../test/paper.ts';
import { expectFit } from '../test/set-checks.ts';
import { partsOf } from '../worksheets/parts.ts';
import { problemOf } from '../worksheets/worksheet.ts';
import { spreadOver, withId } from './draft.ts';
import { mixedSetOf, setOf, unnamed } from './sets.ts';

/** Knowledge, manners and whole games. docs/practice.md gives the same list. */
const WITHOUT = [
  'first-game',
  'offers-and-results',
  'clocks',
  'illegal-moves',
  'manners',
  'getting-better',
  'greco-game',
  'opera-game',
  'paris-game',
  'hamburg-game',
  'london-game',
  'rubinstein-game',
];

const SETS = await Promise.all(
  SKILLS.map(async ({ id }) => ({ id, set: await setOf(id) })),
);
const exercisesIn = (set) => set.map((it) => it.exercise);
const idsOf = (all) => all.map(({ id }) => id);

test('every lesson from attacking onwards has a set, or is listed as without', () => {
  const later = ['attack', ...lessonsAfter('attack')];
  const lacking = STAGES.flatMap(({ lessons }) => lessons).filter(
    ({ id, set }) => later.includes(id) && !set,
  );
  expect(idsOf(lacking)).toEqual(WITHOUT);
  const docs = readFileSync('docs/practice.md', 'utf8');
  expect(WITHOUT.filter((id) => !docs.includes(`\`${id}\``))).toEqual([]);
});

test('each file is the set of a lesson that has no other', () => {
  const files = readdirSync('content/sets').sort();
  const made = COURSE.filter((it) => !it.set).map(({ id }) => `${id}.jsonl`);
  expect(files.filter((it) => !made.includes(it))).toEqual([]);
});

test('the sets use every message of their own, and lack none', () => {
  const file = readFileSync('content/words/en/lessons/sets.ftl', 'utf8');
  const used = SETS.flatMap(({ set }) => exercisesIn(set)).flatMap(
    ({ words }) => words ?? [],
  );
  expect(file.match(/^set_\S+/gm).filter((it) => !used.includes(it))).toEqual(
    [],
  );
  expect(used.filter((it) => !Object.keys(wordsUnder(it))[0])).toEqual([]);
});

/** Plain measures: a rating, or else the men to look at and the moves to follow. */
function effortOf({ exercise, puzzle }) {
  if (puzzle) return puzzle.rating;
  const { fen, played = '', goal } = exercise;
  const isGame = goal.kind === 'play-out' && !goal.idea;
  const plies = `${played} ${goal.solution ?? ''}`.match(/\S+/g)?.length ?? 0;
  // The men of a new game need no looking at until they have moved.
  const men = fen ? boardOf({ fen }).pieces().length : 0;
  return men + plies + (isGame ? 2 * (goal.moves ?? 10) : 0);
}

const mean = (all) => all.reduce((sum, it) => sum + it, 0) / all.length;

describe.each(SETS)('the set of $id', ({ id, set }) => {
  const exercises = exercisesIn(set);

  test('has 60 different positions or more, in its lesson’s colours', () => {
    expect(set.length).toBeGreaterThanOrEqual(60);
    expect(new Set(idsOf(exercises)).size).toBe(set.length);
    const white = exercises.filter((it) => colorIn(it) === 'white');
    const [share, { side }] = [white.length / set.length, lessonOf(id)];
    if (side) expect(share).toBe(side === 'white' ? 1 : 0);
    else expect(Math.abs(share - 0.5)).toBeLessThan(0.25);
  });

  test('is harder at its end than at its start', () => {
    const [easy, , hard] = partsOf(set).map((it) =>
      mean(it.items.map(effortOf)),
    );
    expect(hard).toBeGreaterThan(easy);
  });

  test('cannot be passed by always giving one answer', () => {
    const answers = exercises.map(({ goal }) => goal.answer);
    for (const word of ['yes', 'no', 'safe', 'unsafe', 'draw', 'play-on']) {
      const count = answers.filter((it) => it === word).length;
      const asked = answers.filter((it) => typeof it === 'string').length;
      expect(count, word).toBeLessThanOrEqual(0.65 * asked);
    }
  });

  test('has a sample that passes the checks of a lesson’s step', () => {
    const { exercise, puzzle } = set[hashOf(id) % (set.length >> 1)];
    // Each puzzle is held to its own checks, in puzzles/claims.test.ts.
    if (puzzle) expectFitForPaper(problemOf(exercise));
    else expectFit(exercise, id);
  });
});

test('an id depends on the position alone', () => {
  const { id: _, ...draft } = lessonOf('check').steps[0];
  const { id } = withId(draft);
  expect(withId({ ...draft, goal: undefined }).id).toBe(id);
  expect(withId({ ...draft, played: 'Ra3' }).id).not.toBe(id);
});

test('a spread starts with the first, and has as many as were asked for', () => {
  expect(spreadOver([1, 2, 3, 4, 5, 6, 7], 3)).toEqual([1, 4, 6]);
  expect(spreadOver([1, 2], 3)).toEqual([1, 2]);
});

describe('a mixed set', () => {
  const THEME =
    /fork|\bpin\b|skewer|discover|double check|deflect|lure|trap|smother|by (moving|guarding|blocking|taking)/i;

  test.each(STAGES.filter(({ lessons }) => lessons.some((it) => it.set)))(
    'of $id has all its skills in each part, and names no theme',
    async (stage) => {
      const set = await mixedSetOf(stage);
      const skills = idsOf(stage.lessons.filter((it) => it.set)).sort();
      expect(set.length).toBeGreaterThanOrEqual(60);
      for (const { items } of partsOf(set))
        expect([...new Set(items.map((it) => it.skill))].sort()).toEqual(
          skills,
        );
      const asks = spreadOver(exercisesIn(set), 12).map(
        (it) => tellQuestion(taskOf(it)).ask,
      );
      expect(asks.filter((it) => THEME.test(it))).toEqual([]);
    },
  );

  test('takes any way of saving a piece', () => {
    const [exercise] = lessonOf('saving').steps;
    const task = taskOf(unnamed(exercise));
    expect(tellQuestion(task).ask).toBe('Save your knight');
  });
});
