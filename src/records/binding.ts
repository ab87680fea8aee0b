// Which member of the club a learner is. A learner who has ever been a member
// is that member for good, and nothing here reads a name.
import type { Profile } from './kinds.ts';
import { isPupil } from './presence.ts';

/** Only such a learner's work can be given to a member, and only at their word. */
export const isUnbound = ({ member }: Profile): boolean => !member;

/** Whether two learners' records may ever become one's. */
export const mayJoin = ({ member: a }: Profile, { member: b }: Profile) =>
  !a?.id || !b?.id || a.id === b.id;

export const learnerOf = (
  memberId: string | undefined,
  all: readonly Profile[],
): Profile | undefined =>
  memberId ? all.find(({ member }) => member?.id === memberId) : undefined;

/** The learner who is at the screen when a member comes. */
export interface Sitter {
  readonly learner: Profile;
  readonly hasWork: boolean;
  /** Their games show that they were some other member, whose id is lost. */
  readonly wasAnother: boolean;
}

/** A learner with nothing to lose, whom a member may simply become. */
export const isVacant = ({ learner, hasWork }: Sitter): boolean =>
  isUnbound(learner) && !learner.isGuest && !learner.name && !hasWork;

/** Whether the member is asked if the sitter is they. */
export const isOffered = ({ learner, hasWork, wasAnother }: Sitter): boolean =>
  isUnbound(learner) && !wasAnother && (hasWork || !!learner.name);

const mayBePupil = ({ member }: Profile): boolean =>
  !!member && member.className !== null;

/**
 * Who is signed out when the device passes from one learner, to another or to
 * nobody. Only members who are known not to be pupils stay in side by side.
 */
export function leaversWhen(
  all: readonly Profile[],
  from: Profile,
  to?: Profile,
): Profile[] {
  const isClass = mayBePupil(to ?? from);
  return all.filter(
    (it) =>
      it.member &&
      it.id !== to?.id &&
      (isClass || it.id === from.id || mayBePupil(it)),
  );
}

/**
 * Where pupils are, only a card or a code opens a learner who has signed out.
 * But a class ends, and its cards with it: a child must keep their work at home.
 */
export const isOwnDevice = (
  all: readonly Profile[],
  isEnded = false,
): boolean =>
  !all.some(isPupil) || (isEnded && all.filter((it) => it.member).length === 1);
