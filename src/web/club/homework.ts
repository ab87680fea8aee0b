// A pupil's homework: what the device has kept, and then what the club says.
import { use } from 'react';
import type { OwnHomework } from '../../club/homework/homework.ts';
import type { OwnSet } from '../../teach/set.ts';
import { call } from '../host/club.ts';
import { createSignal, useSignal } from '../host/signal.ts';
import {
  type KeptList,
  keepList,
  keepSet,
  keptList,
  keptSet,
} from '../storage/homework.ts';
import { goByClub } from '../storage/log-time.ts';
import { membership, membershipLoaded } from '../storage/membership.ts';
import { onNews, SETTLE_MS } from './link.ts';

/** The sets of so many are fetched before they are opened. */
const FETCHED_AHEAD = 30;
const SAME_SKEW_MS = 60_000;

const list = createSignal<KeptList | undefined>(undefined);
/** How the latest call went. Nothing until one has ended. */
const heard = createSignal<{ readonly isReached: boolean } | undefined>(
  undefined,
);
/** The token of a member who turned out to be no pupil. */
let grownUp: string | undefined;
/** The stamp of the list whose sets are all here. */
let stocked: string | undefined;

const opened = membershipLoaded.then(keptList).then(list.set);

/** Nothing, for a lesson. Rejects if it is neither here nor within reach. */
export async function setFor(work: OwnHomework): Promise<OwnSet | undefined> {
  if (work.material.kind !== 'set') return undefined;
  const { edition } = work.material;
  const kept = await keptSet(edition);
  if (kept) return kept;
  const answer = await call('homework', { homeworkId: work.id });
  if (answer.material.kind !== 'set') return undefined;
  // The teacher may have changed it since the list was fetched.
  await keepSet(answer.edition, answer.material.set);
  return answer.material.set;
}

async function stock({ stamp, homework }: KeptList): Promise<void> {
  if (stocked === stamp) return;
  const sets = homework.filter(({ material }) => material.kind === 'set');
  for (const work of sets.slice(-FETCHED_AHEAD).reverse()) await setFor(work);
  stocked = stamp;
}

async function fetchList(): Promise<void> {
  const { id: memberId, token } = membership.get() ?? {};
  if (!memberId || !token) return heard.set({ isReached: false });
  if (token === grownUp) return;
  const last = list.get()?.memberId === memberId ? list.get() : undefined;
  const answer = await call('myHomework', { stamp: last?.stamp });
  if (token !== membership.get()?.token) return;
  const { stamp, homework = last?.homework ?? [], isPupil, now } = answer;
  const next = { memberId, stamp, homework, skew: now - Date.now() };
  if (isPupil) goByClub(next.skew);
  else grownUp = token;
  const isSame =
    last?.stamp === stamp && Math.abs(last.skew - next.skew) < SAME_SKEW_MS;
  if (!isSame) list.set(next);
  heard.set({ isReached: true });
  if (!isPupil) return;
  if (!isSame) await keepList(next);
  await stock(next).catch(() => undefined);
}

let asking: Promise<void> = opened;
let isWaiting = false;

/** One call at a time, so that an old answer never follows a new one. */
function askIn(ms: number): void {
  if (isWaiting) return;
  isWaiting = true;
  setTimeout(() => {
    asking = asking
      .then(() => {
        isWaiting = false;
        return fetchList();
      })
      .catch(() => heard.set({ isReached: false }));
  }, ms);
}

let askedWith: string | undefined = '';

function followMember(): void {
  const token = membership.get()?.token;
  if (token !== askedWith) askIn(0);
  askedWith = token;
}

membership.subscribe(followMember);
followMember();
onNews(({ type }) => {
  if (type === 'changed' || type === 'open') askIn(SETTLE_MS);
});

const NONE: readonly OwnHomework[] = [];

export function useOwnHomework() {
  use(opened);
  const [member, kept] = [useSignal(membership), useSignal(list)];
  // A card that was read without the club has no token yet.
  const isSignedIn = !!member;
  const own = member && kept?.memberId === member.id ? kept : undefined;
  return {
    isSignedIn,
    homework: own?.homework ?? NONE,
    /** By the club's clock. */
    now: Date.now() + (own?.skew ?? 0),
    heard: useSignal(heard),
  };
}
