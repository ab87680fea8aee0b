// The docs' examples, as programs that check each value that they show.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const SHOWN = /^(.*); \/\/ → (.*)$/gm;

export const examplesIn = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
    ([, code = ''], i) => ({ page, number: i + 1, code }),
  );

/** It fails too if a value is never reached, or if the example shows none. */
export function runExample(code: string, cwd = '.') {
  const shown = code.match(SHOWN)?.length ?? 'at least one';
  const input = `
    import { deepStrictEqual } from 'node:assert';
    let reached = 0;
    const same = (value, shown) => (reached++, deepStrictEqual(value, shown));
    ${code.replace(SHOWN, 'same($1, $2);')}
    deepStrictEqual(reached, ${JSON.stringify(shown)});`;
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--input-type=module'],
    { cwd, input, encoding: 'utf8' },
  );
  return { status, stderr };
}
