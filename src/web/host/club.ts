// Calls to the club's server.

import say from '#words/host';
import type { Answers } from '../../club/answers.ts';
import type { Asked, Call } from '../../club/calls.ts';
import { PROTOCOL } from '../../club/limits.ts';
import { tellHeard } from '../../club/refusals.ts';
import type { Failure } from '../../club/views.ts';
import { forgetToken, membership } from '../storage/membership.ts';
import { fileAt } from './root.ts';

export const API = fileAt('api/club');

const PATIENCE_MS = 20_000;
/** Years of games are written out slowly, between other people's moves. */
const EXPORT_MS = 300_000;

const unreachable = (): Failure => ({
  error: 'unavailable',
  message: say('club-unreachable'),
});

/** Its message is in the page's language. */
export class ClubError extends Error {
  readonly kind: Failure['error'];
  readonly fact: Failure['fact'];
  /** Whether the club has no room for more of the member's records. */
  readonly isFull: boolean;

  constructor({ error, message, fact }: Failure) {
    super(tellHeard(fact, message));
    this.kind = error;
    this.fact = fact;
    this.isFull =
      fact?.kind === 'holdings-full' || fact?.kind === 'library-full';
  }
}

async function post(name: Call, asked: object, token: string | undefined) {
  const response = await fetch(`${API}/${name}`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'adoube-protocol': String(PROTOCOL),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(asked),
    // It is also said as the page closes.
    keepalive: name === 'keepPoll',
    signal: AbortSignal.timeout(
      name.startsWith('export') ? EXPORT_MS : PATIENCE_MS,
    ),
  });
  return { isOk: response.ok, body: await response.json() };
}

/** Rejects with a `ClubError`. */
export async function call<C extends Call>(
  name: C,
  asked: Asked<C>,
  token = membership.get()?.token,
): Promise<Answers[C]> {
  const answer = await post(name, asked, token).catch(() => undefined);
  if (answer?.isOk) return answer.body;
  const error = new ClubError(
    answer?.body.message ? answer.body : unreachable(),
  );
  if (error.kind === 'signed-out') forgetToken(token);
  throw error;
}

export type ClubStatus =
  | { readonly status: 'on'; readonly url: string | undefined }
  /** `none` is a host that only serves files. */
  | { readonly status: 'off' | 'none' | 'outdated' | 'unreachable' };

export async function findClub(): Promise<ClubStatus> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(API, { signal }).catch(() => undefined);
  if (!response || response.status >= 500) return { status: 'unreachable' };
  const { isOn, protocol, url } = await response.json().catch(() => ({}));
  if (protocol === undefined) return { status: 'none' };
  if (protocol !== PROTOCOL) return { status: 'outdated' };
  return isOn ? { status: 'on', url } : { status: 'off' };
}
