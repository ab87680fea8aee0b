// Signing out is done on this device, at once. `errands.ts` tells the club later.
import { leaversWhen } from '../../records/binding.ts';
import type { Profile } from '../../records/kinds.ts';
import { type Membership, membershipOf } from '../storage/kept-membership.ts';
import { keepMembership } from '../storage/membership.ts';
import { choose, learners, leave, profile } from '../storage/profile.ts';

/** Or they will be, once the club has seen their card. */
export const isSignedIn = (kept: Membership | undefined): boolean =>
  !!kept && !kept.isOut && !!(kept.token ?? kept.waiting);

export const tokensOf = ({ ending = [], token }: Membership = {}): string[] =>
  token ? [...ending, token] : ending;

export function close({ id: learner, member }: Profile): void {
  const kept = membershipOf(learner);
  const { id = member?.id, card, waiting, isEnded } = kept ?? {};
  const ending = tokensOf(kept);
  keepMembership({ id, card, waiting, ending, isEnded, isOut: true }, learner);
}

/** The page starts afresh, as a guest's. */
export function signOut(): void {
  choose(profile.get().id);
  leaversWhen(learners.get(), profile.get()).forEach(close);
  // Without a database there is no list, and the learner lasts as long as the page.
  close(profile.get());
  leave();
}
