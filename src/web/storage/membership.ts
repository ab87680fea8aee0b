// The current learner's membership of the club, and the changing of anyone's.
import { createSignal } from '../host/signal.ts';
import { attempt } from './attempt.ts';
import {
  MEMBERSHIP,
  type Membership,
  membershipOf,
} from './kept-membership.ts';
import { leave, profile, profileLoaded } from './profile.ts';

/** Where a teacher's new sign-in codes wait, for as long as the token lasts. */
export const cardsKeyOf = (profileId: string) => `adoube-cards-2:${profileId}`;

export const membership = createSignal<Membership | undefined>(undefined);

function reload(): void {
  const kept = membershipOf(profile.get().id);
  if (JSON.stringify(kept) !== JSON.stringify(membership.get()))
    membership.set(kept);
  if (kept?.isOut) leave();
}

export const membershipLoaded = profileLoaded.then(reload);

// A page that was asleep may have missed the event.
for (const type of ['storage', 'pageshow', 'focus'])
  addEventListener(type, () => membershipOf(profile.get().id) && reload());

export function keepMembership(
  kept: Membership,
  profileId = profile.get().id,
): void {
  attempt(() => {
    localStorage.setItem(MEMBERSHIP + profileId, JSON.stringify(kept));
    if (!kept.token) localStorage.removeItem(cardsKeyOf(profileId));
  });
  if (profileId === profile.get().id) membership.set(kept);
}

const ownMembership = () => membershipOf(profile.get().id) ?? membership.get();

/** The current learner's, unless they have signed out meanwhile. */
export function amendMembership(changes: Membership): void {
  const kept = ownMembership();
  if (kept && !kept.isOut) keepMembership({ ...kept, ...changes });
}

/** The club has ended it, and perhaps the card with it: the device is nobody's. */
export function forgetToken(ended: string | undefined): void {
  const { id, token, ending } = ownMembership() ?? {};
  if (!token || token !== ended) return;
  keepMembership({ id, ending, isOut: true, isEnded: true });
  leave();
}
