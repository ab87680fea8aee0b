import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../src/club/limits.ts';

test('the table of limits is the one that the club keeps to', () => {
  const rows = readFileSync('docs/hosting.md', 'utf8').matchAll(
    /\| ([\d,]+) \| `(\w+)` \|$/gm,
  );
  const stated = Array.from(rows, ([, value, name]) => [
    name,
    Number(value.replaceAll(',', '')),
  ]);
  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});
