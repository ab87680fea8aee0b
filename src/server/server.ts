import type { AddressInfo } from 'node:net';
import helmet from '@fastify/helmet';
import Fastify from 'fastify';
import { serveApp } from './app-files.ts';
import { hostnameOf, isLoopback, refuseOtherHosts } from './hosts.ts';

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** The folder that holds the built app. */
  readonly root: string;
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

export async function startServer({ host, port, root }: ServerOptions) {
  const app = Fastify({ forceCloseConnections: true });
  if (isLoopback(host)) refuseOtherHosts(app);
  await app.register(helmet, HEADERS);
  await serveApp(app, root);
  await app.listen({ host, port });
  const bound = app.server.address() as AddressInfo;
  return {
    url: `http://${hostnameOf(host)}:${bound.port}/`,
    stop: () => app.close(),
  };
}
