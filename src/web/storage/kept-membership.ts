// What this device keeps of a learner's membership. None of it is in a backup.
// It is in localStorage, so that signing out is done on the spot, in every tab.
import * as z from 'zod/mini';
import { attempt } from './attempt.ts';

export const MEMBERSHIP = 'adoube-club-1:';

const text = z.optional(z.string());

const schema = z.object({
  /** The member's. It is missing until the club has seen their card. */
  id: text,
  token: text,
  isOut: z.optional(z.boolean()),
  /** It was the club that signed them out, so their code may be dead. */
  isEnded: z.optional(z.boolean()),
  /** Tokens that are left only to send their work, and then to be ended. */
  ending: z.optional(z.array(z.string())),
  /** A hash of their code, by which it is known while the club is away. */
  card: text,
  /** A code that the club has yet to see. */
  waiting: text,
  /** A new recovery code, until they have written it down. */
  recovery: text,
  /** The nonce of one that has been asked for. */
  renewal: text,
  /** A learner whose work may be theirs, until they have said. */
  offer: z.optional(z.object({ id: z.string(), withPicture: z.boolean() })),
});

export type Membership = z.infer<typeof schema>;

export function membershipOf(profileId: string): Membership | undefined {
  const kept = () => localStorage.getItem(MEMBERSHIP + profileId);
  return schema.safeParse(attempt(() => JSON.parse(kept() ?? ''))).data;
}
