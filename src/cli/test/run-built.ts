// The built command, run as a user would run it.
import { spawnSync } from 'node:child_process';

export const BIN = 'dist/cli/main.js';

export const adoube = (args, input: string | Buffer = '') =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: 'utf8' });

export function json(args, input?) {
  const { stdout, status } = adoube([...args, '--json'], input);
  return {
    status,
    rows: stdout
      .trim()
      .split('\n')
      .map((it) => JSON.parse(it)),
  };
}
