// A teacher's live pages ask for these again each second, and they shrink tenfold.
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Call } from '../../club/calls.ts';

/** None holds a code or a token, which its compressed length could give away. */
export const COMPRESSED: readonly Call[] = [
  'classroom',
  'classReports',
  'classResults',
];

const FEWEST_BYTES = 2000;
const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

const zipped = promisify(gzip);

export async function compress(
  { headers }: FastifyRequest,
  reply: FastifyReply,
  body: unknown,
) {
  const isLong = typeof body === 'string' && body.length >= FEWEST_BYTES;
  if (!isLong || !TAKES_GZIP.test(headers['accept-encoding'] ?? ''))
    return body;
  reply.header('Content-Encoding', 'gzip');
  return zipped(body);
}
