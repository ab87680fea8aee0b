import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
import say from '#words/cli-club';
import { grouped } from '../club/codes.ts';
import { isLoopback } from '../server/hosts.ts';
import { startServer } from '../server/server.ts';
import { clubPlace, nameOfPlace } from './club-place.ts';
import { complain, messageOf, paint, print } from './output.ts';

interface Options {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly club?: boolean;
  readonly publicUrl?: string;
  readonly trustProxy?: string;
  readonly socketsPerAddress?: number;
}

/** Tuned with `npm run bench:club`. */
const COLLECTOR = [
  // Else, on a large machine, garbage grows to three times what is live.
  '--heap-growing-percent=150',
  // Else a game's passing states are made among the long-lived objects.
  '--no-allocation-site-pretenuring',
  // More would take the processor from the moves.
  '--concurrent-marking-max-worker-num=1',
];

function whyNot(error: unknown, { port, host }: Options): string {
  const { code, syscall, hostname } = error as NodeJS.ErrnoException & {
    hostname?: string;
  };
  if (syscall !== 'listen' && hostname !== host)
    return say('not-started', { cause: messageOf(error) || String(code) });
  switch (code) {
    case 'EADDRINUSE':
      return say('port-taken', { port: String(port) });
    case 'EACCES':
      return say('port-forbidden', { port: String(port) });
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return say('unknown-host', { host });
    default:
      return messageOf(error);
  }
}

type Server = Awaited<ReturnType<typeof startServer>>;

function printClub({ url, shared, teacherKey }: Server, place: string): void {
  const [first = `${url}club`, ...others] = shared.map((it) => `${it}club`);
  print(say('club-open', { url: paint.bold(first) }));
  for (const other of others) print(say('other-network', { url: other }));
  if (shared.length > 0) print(renderUnicodeCompact(first, { border: 2 }));
  print(paint.dim(say('data-place', { place })));
  if (!teacherKey) return;
  print(say('teacher-key', { key: paint.bold(grouped(teacherKey)) }));
  print(paint.dim(say('teacher-key-use')));
}

export async function serve(options: Options): Promise<void> {
  const root = fileURLToPath(new URL('../web', import.meta.url));
  const club =
    options.club || !isLoopback(options.host) ? clubPlace() : undefined;
  if (club) for (const flag of COLLECTOR) setFlagsFromString(flag);
  const log = club && process.stderr;
  const server = await startServer({ ...options, root, club, log }).catch(
    (error) => {
      throw new Error(whyNot(error, options));
    },
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.stop);
  print(say('ready', { url: paint.bold(server.url) }));
  if (club) printClub(server, nameOfPlace(club));
  print(paint.dim(say('how-to-stop')));
  if (!options.open || !process.stdout.isTTY) return;
  await open(server.url).catch(() => complain(say('no-browser')));
}
