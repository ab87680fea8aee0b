import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COURSE, STAGES } from '../src/course/stages.ts';

test('the map of topics names every lesson, and no other', () => {
  const page = readFileSync('docs/course.md', 'utf8');
  const rows = page.split('\n## ')[1].match(/^\|.*/gm);
  const named = new Set(rows.join().match(/(?<=`)[a-z-]+(?=`)/g));
  const ids = STAGES.flatMap(({ lessons }) => lessons.map(({ id }) => id));
  expect([...named].sort()).toEqual(ids.sort());
});

test('the README counts the lessons, tests and exercises', () => {
  const lessons = STAGES.flatMap((stage) => stage.lessons).length;
  const exercises = COURSE.flatMap(({ steps }) => steps).length;
  expect(readFileSync('README.md', 'utf8')).toContain(
    `${lessons} lessons and ${STAGES.length} tests with ${exercises} exercises`,
  );
});
