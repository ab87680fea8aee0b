// The club's addresses: its calls, its socket and its health.

import compression from '@fastify/compress';
import websocket from '@fastify/websocket';
import type {
  FastifyError,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
} from 'fastify';
import type * as z from 'zod/mini';
import { CALLS, type Call, refusalIn } from '../../club/calls.ts';
import { LIMITS, PROTOCOL } from '../../club/limits.ts';
import { CLOSED } from '../../club/match/messages.ts';
import type { Failure } from '../../club/views.ts';
import { pause } from '../store/turns.ts';
import { createAllowances } from './allowances.ts';
import { logErrors, SOCKET_SETTINGS } from './broken-frames.ts';
import { accounts, entrance } from './calls/accounts.ts';
import { boards } from './calls/boards.ts';
import { classes } from './calls/classes.ts';
import { downloads } from './calls/downloads.ts';
import { grid } from './calls/grid.ts';
import type { Caller, Handlers, Visitor } from './calls/handler.ts';
import { homework } from './calls/homework.ts';
import { leaving } from './calls/leaving.ts';
import { lobby } from './calls/lobby.ts';
import { meeting } from './calls/meeting.ts';
import { polls } from './calls/polls.ts';
import { pupilGames } from './calls/pupil-games.ts';
import { reports } from './calls/reports.ts';
import { roster } from './calls/roster.ts';
import { rounds } from './calls/rounds.ts';
import { summons } from './calls/summons.ts';
import { sync } from './calls/sync.ts';
import { teachers } from './calls/teachers.ts';
import { tournaments } from './calls/tournaments.ts';
import type { Club } from './club.ts';
import { Connection } from './connection.ts';
import { jsonStreamOf } from './long-answers.ts';
import { memberWithToken } from './members.ts';
import { closeWith, Refused, STATUSES } from './refused.ts';
import { hashOf } from './secrets.ts';

const HANDLERS: Handlers<Call> = {
  ...entrance,
  ...accounts,
  ...lobby,
  ...meeting,
  ...summons,
  ...sync,
  ...boards,
  ...classes,
  ...roster,
  ...rounds,
  ...downloads,
  ...grid,
  ...polls,
  ...pupilGames,
  ...reports,
  ...teachers,
  ...leaving,
  ...homework,
  ...tournaments,
};

/** They carry records, or a teacher's set. */
const LARGE: readonly Call[] = [
  'push',
  'setHomework',
  'changeHomework',
  'startPoll',
];

/**
 * A teacher's live pages ask for these each second. None holds a code or a
 * token, which its compressed length could give away.
 */
const COMPRESSED: readonly Call[] = [
  'classroom',
  'classReports',
  'classResults',
];
/** These grow with a class's years. */
const LONG: readonly Call[] = [
  'catchUp',
  'classroom',
  'exportGames',
  'exportResults',
  'exportTournament',
  'holdings',
  'pupilWork',
];
const GZIP = { encodings: ['gzip' as const] };

const UPGRADE = {
  websocket: true,
  /** An answer that is never sent would stay in memory for as long as the socket. */
  async preHandler({ ws, raw }: FastifyRequest, reply: FastifyReply) {
    if (ws) reply.raw.detachSocket(raw.socket);
  },
} as const;

type Handler = (asked: unknown, who: Visitor | Caller) => Promise<object>;

function readBody(name: Call, body: unknown): unknown {
  const schema: z.ZodMiniType = CALLS[name];
  const { data, error } = schema.safeParse(body);
  if (!error) return data;
  const [issue] = error.issues;
  throw new Refused('invalid', issue ? refusalIn(issue) : { kind: 'unusable' });
}

/** A browser always names the page that asks; other programs name none. */
function checkOrigin(
  { headers: { origin }, host }: FastifyRequest,
  publicUrl?: string,
) {
  if (origin === undefined) return;
  const own = publicUrl ? [new URL(publicUrl).origin] : [];
  if (![...own, `http://${host}`, `https://${host}`].includes(origin))
    throw new Refused('forbidden', { kind: 'foreign-page' });
}

function refusalOf(error: FastifyError, club: Club): Refused {
  if (error instanceof Refused) return error;
  if (error.statusCode === 413)
    return new Refused('limit', { kind: 'too-large' });
  if ((error.statusCode ?? 500) < 500)
    return new Refused('invalid', { kind: 'not-json' });
  club.onTrouble(error);
  return new Refused('unavailable', { kind: 'unavailable' });
}

export interface Hosting {
  /** The address that members type, if a proxy stands in front. */
  readonly publicUrl?: string | undefined;
  /** In place of the usual limit, for a large school behind one address. */
  readonly socketsPerAddress?: number | undefined;
}

export async function serveClub(
  app: FastifyInstance,
  club: Club,
  { publicUrl, socketsPerAddress }: Hosting,
) {
  const allowanceOf = createAllowances(socketsPerAddress);
  const { rooms, pulse, sockets } = club;
  const store = club.store.aside;

  async function callerOf(
    request: FastifyRequest,
    visitor: Visitor,
  ): Promise<Caller> {
    const tokenHash = hashOf(
      request.headers.authorization?.replace(/^Bearer /, '') ?? '',
    );
    const me = await memberWithToken(store.db, tokenHash);
    if (!me) throw new Refused('signed-out', { kind: 'signed-out' });
    return { ...visitor, me, tokenHash };
  }

  async function answer(name: Call, request: FastifyRequest): Promise<object> {
    if (request.headers['adoube-protocol'] !== String(PROTOCOL))
      throw new Refused('outdated', { kind: 'outdated' });
    const visitor = {
      store,
      rooms,
      solver: club.solver,
      now: pulse.now(),
      clearUp: () => club.chores.clearUp(),
      ...allowanceOf(request.ip),
    };
    const who = name in entrance ? visitor : await callerOf(request, visitor);
    return (HANDLERS[name] as Handler)(readBody(name, request.body), who);
  }

  await app.register(websocket, SOCKET_SETTINGS);
  await app.register(async (api) => {
    await api.register(compression, { global: false });
    api.addHook('onRequest', async (request, reply) => {
      reply.header('Cache-Control', 'no-store');
      checkOrigin(request, publicUrl);
      await allowanceOf(request.ip).countCall();
      // A whole class may ask in the same instant.
      await pause();
    });
    api.setErrorHandler((error: FastifyError, request, reply) => {
      const { kind, message, fact } = refusalOf(error, club);
      if (kind === 'limit' || kind === 'forbidden')
        request.log.info({ route: request.routeOptions.url, kind }, message);
      const failure: Failure = { error: kind, message, fact };
      return reply
        .code(error.statusCode === 413 ? 413 : STATUSES[kind])
        .send(failure);
    });
    for (const name of Object.keys(CALLS) as Call[]) {
      const bodyLimit = LARGE.includes(name)
        ? LIMITS.syncBytes
        : LIMITS.callBytes;
      const compress = COMPRESSED.includes(name) && GZIP;
      const options = { bodyLimit, compress };
      api.post(`/api/club/${name}`, options, async (request, reply) => {
        const answered = await answer(name, request);
        reply.type('application/json; charset=utf-8');
        return LONG.includes(name) ? jsonStreamOf(answered) : answered;
      });
    }
    api.get('/api/club/socket', UPGRADE, (socket, { ip, raw }) => {
      logErrors(socket, app.log);
      const whyFull = sockets.whyFull(ip, socketsPerAddress);
      if (whyFull) closeWith(socket, CLOSED.limit, whyFull);
      else sockets.add(new Connection(socket, raw.socket, club), ip);
    });
  });
}
