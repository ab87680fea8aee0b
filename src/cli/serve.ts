import { fileURLToPath } from 'node:url';
import open from 'open';
import { startServer } from '../server/server.ts';
import { complain, messageOf, paint, print } from './output.ts';

interface Options {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

function whyNot(error: unknown, { port, host }: Options): string {
  switch ((error as NodeJS.ErrnoException).code) {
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

export async function serve(options: Options): Promise<void> {
  const root = fileURLToPath(new URL('../web', import.meta.url));
  const server = await startServer({ ...options, root }).catch((error) => {
    throw new Error(whyNot(error, options));
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.stop);
  print(`Adoube is ready at ${paint.bold(server.url)}`);
  print(paint.dim('Press Ctrl+C to stop.'));
  if (!options.open || !process.stdout.isTTY) return;
  await open(server.url).catch(() =>
    complain('No browser could be opened: type the address into one.'),
  );
}
