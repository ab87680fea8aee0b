// Real programs that a host puts before the club, or before its database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from '../../../scripts/postgres.js';

const { ADOUBE_CADDY, ADOUBE_PGBOUNCER } = process.env;
const CADDY = ADOUBE_CADDY ?? '/usr/bin/caddy';
const PGBOUNCER = ADOUBE_PGBOUNCER ?? '/usr/sbin/pgbouncer';

export const hasCaddy = !!ADOUBE_CADDY || existsSync(CADDY);
export const hasPgBouncer = !!ADOUBE_PGBOUNCER || existsSync(PGBOUNCER);

/** In a folder of its own with these files, until the test is over. */
async function run(program, args, files, readyWords) {
  const cwd = mkdtempSync(join(tmpdir(), 'adoube-proxy-'));
  chmodSync(cwd, 0o755);
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(cwd, name), text);
  const child = spawn(program, args, { cwd, env: { HOME: cwd } });
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
    rmSync(cwd, { recursive: true });
  });
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      log += text;
      if (log.includes(readyWords)) resolve();
    });
    ended.then(() => reject(new Error(log)), reject);
  });
  return cwd;
}

/** The same database, through PgBouncer with nothing but its defaults. */
export async function throughPgBouncer(place) {
  const url = new URL(place.url);
  const port = await freePort();
  const files = {
    users: `"${url.username}" "${url.password}"\n`,
    ini: `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_file = users
pool_mode = session
`,
  };
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ['-u', 'nobody'] : [];
  await run(PGBOUNCER, [...user, 'ini'], files, 'process up');
  url.port = port;
  return { ...place, url: url.href };
}

/** It keeps to loopback, and signs its own certificate, which only the test trusts. */
export async function startCaddy(site, port) {
  const Caddyfile = `{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	auto_https disable_redirects
	default_bind 127.0.0.1
	https_port ${port}
	storage file_system store
}
${site}`;
  const ready = 'certificate obtained successfully';
  const folder = await run(CADDY, ['run'], { Caddyfile }, ready);
  return readFileSync(join(folder, 'store/pki/authorities/local/root.crt'));
}
