// A throwaway PostgreSQL on loopback, for tests and benchmarks.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

export const NO_POSTGRES =
  'No PostgreSQL was found. Install it, or name the folder of its programs in ADOUBE_POSTGRES.';

/** Its programs' folder: ADOUBE_POSTGRES, else on PATH, else Debian's newest. */
export function findPostgres() {
  const { ADOUBE_POSTGRES: named, PATH = '' } = process.env;
  if (named) return named;
  const debian = (fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN, version, 'bin'));
  return [...PATH.split(delimiter), ...debian].find((folder) =>
    fs.existsSync(join(folder, 'initdb')),
  );
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (
    server.address()
  );
  await once(server.close(), 'close');
  return port;
}

/**
 * Makes an empty database in a cluster, and gives its URL.
 * @param {string} clusterUrl
 */
export async function freshDatabase(clusterUrl) {
  const name = `club_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, clusterUrl).href;
}

/** Only a benchmark needs `isDurable`, which waits for the disk as a host would. */
export async function startPostgres({ isDurable = false } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error(NO_POSTGRES);
  const folder = fs.mkdtempSync(join(tmpdir(), 'adoube-postgres-'));
  const [data, secret] = [join(folder, 'data'), join(folder, 'password')];
  const password = randomBytes(16).toString('hex');
  fs.writeFileSync(secret, password, { mode: 0o600 });
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) execFileSync('chown', ['-R', 'postgres', folder]);
  const asOwner = isRoot ? ['runuser', '-u', 'postgres', '--'] : [];

  /** @type {(program: string, ...args: string[]) => void} */
  const run = (program, ...args) => {
    const [file = '', ...rest] = [...asOwner, join(bin, program), ...args];
    execFileSync(file, [...rest, '-D', data], { cwd: folder, stdio: 'pipe' });
  };

  const access = ['-U', 'adoube', '-A', 'password', '--pwfile', secret];
  run('initdb', ...access, '-E', 'UTF8', '--no-locale', '--no-sync');
  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -k '' -c fsync=${isDurable}`;
  run('pg_ctl', 'start', '-w', '-l', join(folder, 'log'), '-o', settings);

  function stop() {
    process.off('exit', stop);
    run('pg_ctl', 'stop', '-m', 'immediate');
    fs.rmSync(folder, { recursive: true, force: true });
  }
  process.once('exit', stop);
  const url = `postgres://adoube:${password}@127.0.0.1:${port}/postgres`;
  const pidFile = fs.readFileSync(join(data, 'postmaster.pid'), 'utf8');
  const pid = Number.parseInt(pidFile, 10);
  return { url, pid, freshDatabase: () => freshDatabase(url), stop };
}
