// Runs each JavaScript example in the docs against the built package.
import { expect, test } from 'vitest';
import { examplesIn, runExample } from './examples.ts';

const PAGES = [
  'README.md',
  'docs/library.md',
  'docs/pgn.md',
  'packages/rules/README.md',
];

test.each(PAGES.flatMap(examplesIn))('$page, example $number', ({ code }) => {
  expect(runExample(code)).toEqual({ status: 0, stderr: '' });
});

test.each([
  ['a wrong value', '1 + 1; // → 3\n'],
  ['a value that is never reached', 'if (false) {\n1; // → 1\n}\n'],
  ['no value', '1 + 1;\n'],
])('an example with %s fails', (_, code) => {
  expect(runExample(code).stderr).toContain('AssertionError');
});
