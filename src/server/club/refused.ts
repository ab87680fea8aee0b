import type { Failure } from '../../club/views.ts';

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

/** A refusal for the member to read. Thrown in a write, it undoes the write. */
export class Refused extends Error {
  readonly kind: Failure['error'];

  constructor(kind: Failure['error'], message: string) {
    super(message);
    this.kind = kind;
  }
}

export const OUTDATED =
  'This page and the club are different versions of Adoube. Reload the page.';
export const SIGNED_OUT =
  'You are signed out of the club. Sign in again with your code.';
export const UNAVAILABLE =
  'The club cannot save anything just now. Try again in a moment.';
