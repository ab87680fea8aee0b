import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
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
}

/** Tuned with `npm run bench:club`. */
const COLLECTOR = [
  // Else, on a large machine, garbage grows to three times what is live.
  '--heap-growing-percent=125',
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
    return `Adoube could not start: ${messageOf(error) || code}`;
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is taken. If Adoube is already running, open http://127.0.0.1:${port}/. Otherwise stop the other program, or choose a port with --port: the browser keeps separate games for each port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return messageOf(error);
  }
}

type Server = Awaited<ReturnType<typeof startServer>>;

function printClub({ url, shared, teacherKey }: Server, place: string): void {
  const [first = `${url}club`, ...others] = shared.map((it) => `${it}club`);
  print(`The club is open at ${paint.bold(first)}`);
  for (const other of others) print(`  or, from another network, ${other}`);
  if (shared.length > 0) print(renderUnicodeCompact(first, { border: 2 }));
  print(paint.dim(`Its data is in ${place}.`));
  if (!teacherKey) return;
  print(`The teacher key is ${paint.bold(grouped(teacherKey))}`);
  print(
    paint.dim(
      'It makes classes, and is shown only now. "adoube teacher-key" replaces it.',
    ),
  );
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
  print(`Adoube is ready at ${paint.bold(server.url)}`);
  if (club) printClub(server, nameOfPlace(club));
  print(paint.dim('Press Ctrl+C to stop.'));
  if (!options.open || !process.stdout.isTTY) return;
  await open(server.url).catch(() =>
    complain('No browser could be opened: type the address into one.'),
  );
}
