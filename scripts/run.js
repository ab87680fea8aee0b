import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a command line at the project's root, and exits if it fails.
 * Its output goes to stderr, which keeps `npm pack`'s own output clean.
 * @param {string} command
 */
export function run(command) {
  const { status } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return;
  console.error(`This step failed: ${command}`);
  process.exit(status ?? 1);
}
