// The built club server as a child process, for tests and benchmarks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * PostgreSQL at `url`, or else SQLite in `folder`.
 * @typedef {{ folder?: string, url?: string }} Place
 */

/** @param {Place} place */
export function environmentFor({ folder = '', url = '' }) {
  if (!folder && !url) throw new Error('A club needs a folder or a URL.');
  return { ...process.env, ADOUBE_DATA: folder, DATABASE_URL: url };
}

/**
 * Resolves once it listens. To restart it, pass the same place and its `port`.
 * @param {Place & { port?: number, bin?: string, args?: string[] }} options
 */
export async function startClubProcess({
  port = 0,
  bin = join(ROOT, 'dist/cli/main.js'),
  args = [],
  ...place
}) {
  const child = spawn(
    process.execPath,
    [bin, 'serve', '--club', '--no-open', '--port', String(port), ...args],
    { env: environmentFor(place), stdio: ['ignore', 'pipe', 'pipe'] },
  );
  const killNow = () => child.kill('SIGKILL');
  process.once('exit', killNow);
  const ended = once(child, 'close').finally(() =>
    process.off('exit', killNow),
  );
  let [greeting, log] = ['', ''];
  child.stderr.setEncoding('utf8').on('data', (text) => {
    log += text;
  });
  await new Promise((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      greeting += text;
      if (greeting.includes('Ctrl+C')) resolve(undefined);
    });
    ended.then(() => reject(new Error(`The club did not start: ${log}`)));
  });

  /** @param {NodeJS.Signals} signal */
  async function end(signal) {
    child.kill(signal);
    const [exitCode] = await ended;
    return exitCode;
  }

  const url = /http:\S+/.exec(greeting)?.[0] ?? '';
  return {
    /** It ends with a slash. */
    url,
    port: Number(new URL(url).port),
    pid: child.pid,
    /** Only at the first start on a store. */
    teacherKey: /teacher key is (\S+)/.exec(greeting)?.[1],
    greeting,
    log: () => log,
    kill: () => end('SIGKILL'),
    stop: () => end('SIGTERM'),
  };
}
