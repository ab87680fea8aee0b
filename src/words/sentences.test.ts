import { expect, test } from 'vitest';
import { briefly, sentencesIn } from './sentences.ts';

test.each([
  ['Go up. Then across!', ['Go up.', 'Then across!']],
  ['It is on rank 3. Keep it there.', ['It is on rank 3.', 'Keep it there.']],
  ['Why was 3. Nc3 a slip? Look.', ['Why was 3. Nc3 a slip?', 'Look.']],
  ['Say "I adjust." Then tidy it.', ['Say "I adjust."', 'Then tidy it.']],
])('the sentences in: %s', (text, all) => {
  expect(sentencesIn(text)).toEqual(all);
});

test('the first short sentence is taken, from whichever text has one', () => {
  const long = `${'very '.repeat(14)}long.`;
  expect(briefly(undefined, `${long} Short. Also.`, 'Last.')).toBe('Short.');
  expect(briefly(long)).toBeUndefined();
});
