import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Starts a built `adoube` command on a free port.
 * @param {string} bin
 */
export async function serveBuiltApp(bin) {
  const args = [bin, 'serve', '--port', '0', '--no-open'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 2] });
  const [greeting] = await Promise.race([
    once(child.stdout ?? child, 'data'),
    once(child, 'exit'),
  ]);
  const url = /http:\S+/.exec(String(greeting))?.[0];
  if (!url) throw new Error(`${bin} did not start`);
  return { url, stop: () => child.kill() };
}
