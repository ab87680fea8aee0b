import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { PROTOCOL } from '../club/limits.ts';
import { serveApp } from './app-files.ts';
import type { Hosting } from './club/routes.ts';
import {
  hostnameOf,
  isLoopback,
  refuseOtherHosts,
  urlsForOthers,
} from './hosts.ts';
import type { Place } from './store/store.ts';

export interface ServerOptions extends Hosting {
  readonly host: string;
  readonly port: number;
  /** The folder that holds the built app. */
  readonly root: string;
  /** Where the club's data lives. Left out, the club is off. */
  readonly club?: Place | undefined;
  /** The proxies whose word on a member's address is taken. */
  readonly trustProxy?: string | undefined;
  /** Takes a line of JSON for each thing logged. */
  readonly log?: { write(line: string): void } | undefined;
}

const HEADERS = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
      imgSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // A classroom runs over plain HTTP, where these break the page or warn.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

/** Its code and its database are loaded only for a host who wants them. */
async function startClub(
  app: FastifyInstance,
  place: Place,
  { root, ...hosting }: ServerOptions,
) {
  const [{ openStore }, { Club }, { serveClub }, { firstTeacherKey }] =
    await Promise.all([
      import('./store/store.ts'),
      import('./club/club.ts'),
      import('./club/routes.ts'),
      import('./club/teacher-key.ts'),
    ]);
  const store = await openStore(place);
  const club = new Club(store, join(root, '../cli/solver-worker.js'), app.log);
  // Before the sockets are cut, so that each is told why.
  app.addHook('preClose', () => club.stop());
  await club.start();
  await serveClub(app, club, hosting);
  return { pulse: club.pulse, firstKey: () => store.write(firstTeacherKey) };
}

export async function startServer(options: ServerOptions) {
  const { host, port, root, publicUrl, trustProxy = false, log } = options;
  const app = Fastify({
    forceCloseConnections: true,
    trustProxy,
    logger: log ? { stream: log } : false,
    logController: new LogController({ disableRequestLogging: true }),
  });
  const boundPort = () => (app.server.address() as AddressInfo).port;
  const shared = () =>
    publicUrl ? [publicUrl] : urlsForOthers(host, boundPort());
  try {
    if (isLoopback(host)) refuseOtherHosts(app, publicUrl);
    await app.register(helmet, HEADERS);
    const club = options.club && (await startClub(app, options.club, options));
    app.get('/api/club', (_, reply) =>
      reply.header('Cache-Control', 'no-store').send({
        isOn: !!club,
        protocol: PROTOCOL,
        url: club && shared()[0],
      }),
    );
    app.get('/health', (_, reply) => {
      const isHealthy = club?.pulse.isHealthy ?? true;
      return reply
        .code(isHealthy ? 200 : 503)
        .header('Cache-Control', 'no-store')
        .send({ isHealthy });
    });
    await serveApp(app, root);
    await app.listen({ host, port });
    return {
      url: `http://${hostnameOf(host)}:${boundPort()}/`,
      /** Where other devices reach it. */
      shared: shared(),
      /** Only at the club's first start. */
      teacherKey: await club?.firstKey(),
      async stop() {
        await app.close();
        app.log.info('stopped');
      },
    };
  } catch (error) {
    await app.close();
    throw error;
  }
}
