// Who has the screen. Each first screen loads this, and not `binding.ts`.
import type { Profile } from './kinds.ts';

/** A card that the club has yet to see is taken for a pupil's. */
export const isPupil = ({ member }: Profile): boolean =>
  !!member && (!member.id || !!member.className);

/** What the device keeps of a membership, apart from the profile. */
interface Kept {
  readonly id?: string | undefined;
  readonly token?: string | undefined;
  readonly isOut?: boolean | undefined;
}

/**
 * Copies a membership into its profile, where a backup finds it. Version 3 had
 * none there, and a learner stayed open after signing out: such a one is now
 * closed, unless they have the device to themselves.
 */
export function withMembership(
  learner: Profile,
  kept: Kept | undefined,
  isShared: boolean,
): Profile {
  if (!kept) return learner;
  const { member, isSignedOut: was } = learner;
  const isSignedOut = !kept.token && (kept.isOut ?? (member ? was : isShared));
  if (member && isSignedOut === was) return learner;
  return { ...learner, member: member ?? { id: kept.id }, isSignedOut };
}

/**
 * A tab keeps its own learner, but a guest gives way to whoever was chosen last
 * on the device, and everyone does to a pupil. Nothing means a new guest.
 */
export function whoHasTab(
  all: readonly Profile[],
  tabsChoice: unknown,
  devicesChoice: unknown,
): Profile | undefined {
  const [own, last] = [tabsChoice, devicesChoice ?? all[0]?.id].map((choice) =>
    all.find(({ id, isSignedOut }) => id === choice && !isSignedOut),
  );
  if (last && (!own || own.isGuest || isPupil(last))) return last;
  if (own) return own;
  return all.some((it) => it.member) ? all.find((it) => it.isGuest) : all[0];
}
