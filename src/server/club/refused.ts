import type { WebSocket } from 'ws';
import type { Denial, ServerMessage } from '../../club/match/messages.ts';
import { tellDenial } from '../../club/match/tell-denial.ts';
import type { ClubRefusal } from '../../club/refusals.ts';
import { tellTournamentRefusal } from '../../club/tournament/refusals.ts';
import type { Failure } from '../../club/views.ts';
import { inEnglish } from '../../words/language.ts';

export const STATUSES: Record<Failure['error'], number> = {
  invalid: 400,
  'signed-out': 401,
  forbidden: 403,
  missing: 404,
  off: 404,
  conflict: 409,
  outdated: 426,
  limit: 429,
  unavailable: 503,
};

/** Protocol 1 speaks English, whatever the server's terminal does. */
export const englishOf = (fact: Denial): string =>
  inEnglish(() =>
    fact.kind === 'ruled-out'
      ? tellTournamentRefusal(fact.why)
      : tellDenial(fact),
  );

/** A closing frame has room only for the English, so the fact goes first. */
export function closeWith(
  socket: WebSocket,
  code: number,
  fact: ClubRefusal,
): void {
  const closing: ServerMessage = { type: 'closing', fact };
  socket.send(JSON.stringify(closing));
  socket.close(code, englishOf(fact));
}

/** A refusal for the member to read. Thrown in a write, it undoes the write. */
export class Refused extends Error {
  readonly kind: Failure['error'];

  readonly fact: ClubRefusal;

  constructor(kind: Failure['error'], fact: ClubRefusal) {
    super(englishOf(fact));
    this.fact = fact;
    this.kind = kind;
  }
}
