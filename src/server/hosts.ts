import { isIPv6 } from 'node:net';
import type { FastifyInstance } from 'fastify';

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** How a browser on this computer names the address that we listen on. */
export function hostnameOf(host: string): string {
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return isIPv6(host) ? `[${host}]` : host;
}

/** Stops another site from reaching a loopback server by DNS rebinding. */
export function refuseOtherHosts(app: FastifyInstance): void {
  app.addHook('onRequest', async (request, reply) => {
    if (isLoopback(request.hostname)) return;
    const hint = 'Adoube answers here only as localhost or 127.0.0.1.';
    return reply.code(403).type('text/plain').send(hint);
  });
}
