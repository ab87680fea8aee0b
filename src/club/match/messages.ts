// What passes over a member's socket.

import { type Color, type Refusal, SQUARES } from 'adoube/rules';
import * as z from 'zod/mini';
import { moveSchema } from '../../play/move-schema.ts';
import type { ClubRefusal } from '../refusals.ts';
import type { Header, Step } from './match.ts';
import { PHRASES } from './phrases.ts';

export const id = z.string().check(z.regex(/^[\w-]{1,64}$/));

const square = z.enum(SQUARES);

const move = z.union([moveSchema, z.string().check(z.maxLength(24))]);

/** None names a colour: a player acts only as themselves. */
const command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move }),
  z.object({ type: z.literal('claim'), move: z.optional(move) }),
  z.object({ type: z.literal('touch'), square, to: z.optional(square) }),
  z.object({
    type: z.literal('say'),
    phrase: z.enum(PHRASES),
  }),
  z.object({ type: z.literal(['offer', 'accept', 'decline', 'adjust']) }),
  z.object({ type: z.literal('resign') }),
  z.object({ type: z.literal('abort') }),
  z.object({ type: z.literal('claim-win') }),
  z.object({ type: z.literal('rematch') }),
  z.object({ type: z.literal('takeback') }),
  z.object({ type: z.literal('allow-takeback') }),
  z.object({ type: z.literal('refuse-takeback') }),
]);

export type Command = z.infer<typeof command>;

/** How many of the game's steps the sender has. */
const seen = z.int().check(z.gte(0), z.lte(1_000_000));

export const clientMessage = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    protocol: z.int(),
    token: z.string(),
    /** Whether the page is to hear `stored`. */
    syncs: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('watch'), game: id, seen }),
  z.object({ type: z.literal('unwatch'), game: id }),
  z.object({ type: z.literal('do'), game: id, id, seen, command }),
]);

export type ClientMessage = z.infer<typeof clientMessage>;

/** Since when each player has had no page open on the game. */
export type Away = Partial<Record<Color, number>>;

/** The club's refusal, or the arbiter's. */
export type Denial =
  | ClubRefusal
  | { readonly kind: 'ruled'; readonly ruling: Refusal; readonly color: Color };

/** The club's latest. While it lasts, it has no `to`. */
export interface OutageNews {
  readonly from: number;
  readonly to?: number;
}

/** A `denial` is its `fact`, in English. */
export type ServerMessage =
  /** The first of these answers `hello`. `lag` is the last round trip. */
  | {
      readonly type: 'ping';
      readonly now: number;
      readonly lag: number;
      readonly outage?: OutageNews | undefined;
    }
  /** The answer to `watch` has the header. */
  | {
      readonly type: 'steps';
      readonly game: string;
      readonly header?: Header;
      readonly steps: readonly Step[];
    }
  | { readonly type: 'away'; readonly game: string; readonly away: Away }
  /** Committed, now or earlier; or, with a `denial`, never to be. */
  | {
      readonly type: 'done';
      readonly game: string;
      readonly id: string;
      readonly denial?: string | undefined;
      readonly fact?: Denial | undefined;
    }
  /** It could not be committed for now: send it again. */
  | { readonly type: 'unsent'; readonly game: string; readonly id: string }
  | {
      readonly type: 'unseen';
      readonly game: string;
      readonly denial: string;
      readonly fact?: ClubRefusal;
    }
  /** A socket dialled with `?meet=KEY` may reach the server that the game's others do. */
  | { readonly type: 'meet'; readonly key: string }
  /** The socket closes next, with this in English for its reason. */
  | { readonly type: 'closing'; readonly fact: ClubRefusal }
  /** The poll of a pupil's class should be fetched again. */
  | { readonly type: 'poll' }
  /** The member's `summons` should be fetched again. */
  | { readonly type: 'summons' }
  /** The club has had new records of the member's. */
  | { readonly type: 'stored' }
  /** The member's lobby, or a class of theirs, should be fetched again. */
  | { readonly type: 'changed' };

/** Why the server closed a socket. */
export const CLOSED = {
  invalid: 4000,
  signedOut: 4001,
  outdated: 4002,
  limit: 4003,
  unavailable: 4004,
} as const;
