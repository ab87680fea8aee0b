import { basename, dirname } from 'node:path';
import serveStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** Files in `assets` have a hash in their name, so they never change. */
function cachingOf(path: string): string {
  const isHashed = basename(dirname(path)) === 'assets';
  return isHashed ? 'public, max-age=31536000, immutable' : 'no-cache';
}

function asksForPage({ method, url }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  const isFile = /^\/(api|assets|engine)\/|\.\w+$/.test(path);
  return (method === 'GET' || method === 'HEAD') && !isFile;
}

/** A route gets the app's page; a missing file gets a plain 404. */
export async function serveApp(app: FastifyInstance, root: string) {
  await app.register(serveStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (response, path) => {
      response.setHeader('Cache-Control', cachingOf(path));
      response.setHeader('Vary', 'Accept-Encoding');
    },
  });
  app.setNotFoundHandler((request, reply) =>
    asksForPage(request)
      ? reply.code(200).sendFile('index.html')
      : reply.code(404).type('text/plain').send('Not found'),
  );
}
