// Runs each JavaScript example in the docs against the built package.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const examples = [
  'README.md',
  'docs/library.md',
  'docs/pgn.md',
  'packages/rules/README.md',
].flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
    ([, code], i) => ({ page, number: i + 1, code }),
  ),
);

test.each(examples)('$page, example $number', ({ code }) => {
  const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, 'same($1, $2);');
  expect(checked).toContain('same(');
  const input = `import { deepStrictEqual as same } from 'node:assert';\n${checked}`;
  const run = spawnSync(process.execPath, ['--input-type=module'], {
    input,
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 0, stderr: '' });
});
