// What this device still owes the club, done whoever has the screen: showing it
// a card that came while it was away, and seeing off those who have signed out.

import type { Lobby, SignedIn } from '../../club/views.ts';
import { pictureOf } from '../../learner/picture.ts';
import { learnerOf } from '../../records/binding.ts';
import type { Profile } from '../../records/kinds.ts';
import { isPupil } from '../../records/presence.ts';
import { type ClubError, call } from '../host/club.ts';
import { createSignal } from '../host/signal.ts';
import { restart } from '../host/start-afresh.ts';
import { attempt } from '../storage/attempt.ts';
import { gamesRecovered } from '../storage/games.ts';
import { MEMBERSHIP, membershipOf } from '../storage/kept-membership.ts';
import { removeLearner } from '../storage/learners.ts';
import { keepMembership, membership } from '../storage/membership.ts';
import {
  devicesChoice,
  learners,
  profile,
  reloadProfile,
} from '../storage/profile.ts';
import { identify, release } from '../storage/seats.ts';
import { sendUnsent } from '../storage/sync/send.ts';
import { hasWork, passWork } from '../storage/work.ts';
import { identityOf, isWrongCode } from './sign-in.ts';
import { close, isSignedIn, tokensOf } from './sign-out.ts';

const RETRY_MS = 5000;
/** When the club is there, but says no. */
const SLOW_RETRY_MS = 60_000;

/** The current learner's card was kept for later, and is nobody's. */
export const wasCardRefused = createSignal(false);

/** Their work stays: a member's under their lock, anyone else's to be claimed. */
async function refuseCard({ id: learner, member }: Profile): Promise<void> {
  const isHere = learner === profile.get().id;
  if (member?.id) {
    const ending = tokensOf(membershipOf(learner));
    const ended = { id: member.id, ending, isOut: true, isEnded: true };
    return keepMembership(ended, learner);
  }
  attempt(() => localStorage.removeItem(MEMBERSHIP + learner));
  await release(learner);
  if (!isHere && !(await hasWork(learner))) await removeLearner(learner);
  if (!isHere) return;
  wasCardRefused.set(true);
  membership.set(undefined);
}

/** The member may have a learner here already. The one that is in use stays. */
async function acceptCard(holder: Profile, member: SignedIn): Promise<void> {
  const others = learners.get().filter(({ id }) => id !== holder.id);
  const known = learnerOf(member.id, others);
  const [from, to] =
    known && !known.isSignedOut ? [holder, known] : [known, holder];
  const inherited = from ? tokensOf(membershipOf(from.id)) : [];
  await identify(holder.id, identityOf(member));
  if (from)
    await passWork({
      from: from.id,
      to: to.id,
      picture: pictureOf(known ?? holder),
      mayPass: (a, b) => a.member?.id === b.member?.id,
    });
  const { waiting: _, ...kept } = membershipOf(to.id) ?? {};
  const ending = [...inherited, ...tokensOf(kept)];
  const { id, token } = member;
  keepMembership(
    kept.isOut
      ? { ...kept, id, ending: [...ending, token] }
      : { ...kept, id, token, ending },
    to.id,
  );
}

async function showCard(holder: Profile, code: string): Promise<void> {
  const member = await call('signIn', { code }).catch((error: ClubError) => {
    if (!isWrongCode(error)) throw error;
  });
  await reloadProfile();
  // Another tab may have been quicker, or the learner been removed.
  if (membershipOf(holder.id)?.waiting !== code) {
    if (member) await call('signOut', {}, member.token);
    return;
  }
  await (member ? acceptCard(holder, member) : refuseCard(holder));
  await reloadProfile();
}

/** What the club cannot take, or an ended token cannot send, waits for their return. */
async function seeOff(profileId: string, memberId: string, token: string) {
  try {
    await sendUnsent({ profileId, memberId, token }).catch((error) => {
      if (!error.isFull) throw error;
    });
    await call('signOut', {}, token);
  } catch (error) {
    if ((error as ClubError).kind !== 'signed-out') throw error;
  }
  const kept = membershipOf(profileId);
  const ending = kept?.ending?.filter((it) => it !== token);
  if (kept) keepMembership({ ...kept, ending }, profileId);
}

/** A teacher may rename a pupil, or move them to another class. */
export async function heed({ me, pupilOf }: Lobby): Promise<void> {
  const learner = learnerOf(me.id, learners.get());
  const className = pupilOf?.name ?? null;
  const isNews =
    learner?.member?.className !== className ||
    (pupilOf && learner.name !== me.name);
  if (!learner || !isNews) return;
  await identify(learner.id, { id: me.id, name: me.name, className });
  await reloadProfile();
}

/** A pupil is signed in only for as long as they are the one who is chosen. */
async function closePassedOver(): Promise<void> {
  const chosen = devicesChoice() ?? profile.get().id;
  const passedOver = learners
    .get()
    .filter((it) => it.id !== chosen && isPupil(it))
    .filter(({ id }) => isSignedIn(membershipOf(id)));
  passedOver.forEach(close);
  if (passedOver.length > 0) await reloadProfile();
}

async function runFor(learner: Profile): Promise<void> {
  const { waiting, token } = membershipOf(learner.id) ?? {};
  if (waiting) await showCard(learner, waiting);
  // An older page did not note who is a pupil.
  if (token && learner.member?.className === undefined) {
    await call('lobby', {}, token).then(heed);
    await closePassedOver();
  }
  const { id, ending = [] } = membershipOf(learner.id) ?? {};
  for (const token of ending) if (id) await seeOff(learner.id, id, token);
}

let queue = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

async function round(): Promise<void> {
  clearTimeout(timer);
  await gamesRecovered;
  if (restart.get()) return;
  await closePassedOver();
  const failures: Partial<ClubError>[] = [];
  for (const learner of learners.get())
    await runFor(learner).catch((error) => failures.push(error));
  if (failures.length === 0) return;
  const isAway = failures.some(({ kind }) => kind === 'unavailable');
  timer = setTimeout(runErrands, isAway ? RETRY_MS : SLOW_RETRY_MS);
}

export function runErrands(): void {
  queue = queue.then(round);
}

for (const type of ['online', 'focus']) addEventListener(type, runErrands);
membership.subscribe(() => membership.get()?.waiting && runErrands());
runErrands();
