// A member comes to this device, whether or not the club can be reached.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { CODE_LENGTHS, tidyCode } from '../../club/codes.ts';
import { tellRefusal } from '../../club/refusals.ts';
import type { SignedIn } from '../../club/views.ts';
import {
  isOffered,
  isUnbound,
  isVacant,
  learnerOf,
  leaversWhen,
  type Sitter,
} from '../../records/binding.ts';
import { keyOf, type Profile } from '../../records/kinds.ts';
import { type ClubError, call } from '../host/club.ts';
import { type Membership, membershipOf } from '../storage/kept-membership.ts';
import { keepMembership } from '../storage/membership.ts';
import {
  choose,
  learners,
  profile,
  reloadProfile,
  switchTo,
} from '../storage/profile.ts';
import { type Identity, seat, settle } from '../storage/seats.ts';
import { clubGamesOf, hasWork } from '../storage/work.ts';
import { close, tokensOf } from './sign-out.ts';

/** A child waits no longer for the club: the card is then kept for later. */
const PATIENCE_MS = 5000;

const hashOf = (code: string): string =>
  bytesToHex(sha256(utf8ToBytes(`adoube card ${tidyCode(code)}`)));

export const isCardOf = ({ id }: Profile, code: string): boolean =>
  membershipOf(id)?.card === hashOf(code);

export const identityOf = ({ id, name, className }: SignedIn): Identity => ({
  id,
  name,
  className: className ?? null,
});

/** The club's answer to a code that it will never take. */
export const isWrongCode = ({ kind }: ClubError): boolean =>
  kind === 'missing' || kind === 'invalid';

/** Version 3 of a profile lost its member in a backup, or with the account. */
async function wasAnother(learner: Profile, token: string | undefined) {
  const games = isUnbound(learner) ? await clubGamesOf(learner.id) : [];
  if (games.length === 0) return false;
  const held = token && (await call('holdings', {}, token).catch(() => {}));
  return !held || !games.some((id) => held.keys.includes(keyOf('games', id)));
}

async function sitterFacing(token: string | undefined): Promise<Sitter> {
  const learner = profile.get();
  return {
    learner,
    hasWork: await hasWork(learner.id),
    wasAnother: await wasAnother(learner, token),
  };
}

interface Arrival {
  readonly who: Identity;
  readonly code: string;
  /** What is to be kept of their membership. */
  readonly brings: Membership;
}

async function seatFor({ who, code, brings }: Arrival) {
  const all = learners.get();
  const sitter = await sitterFacing(brings.token);
  const known = who.id
    ? learnerOf(who.id, all)
    : all.find((it) => isCardOf(it, code));
  const vacant = isVacant(sitter) ? sitter.learner.id : undefined;
  const offered = isOffered(sitter) ? sitter.learner.id : undefined;
  const learner = known && !who.id ? known : await seat(who, vacant, offered);
  // The next guest must start with nothing of the last one's.
  const guest = all.find((it) => it.isGuest);
  if (guest && (await hasWork(guest.id))) await settle(guest.id);
  // A member who is not new may have chosen a picture elsewhere.
  const withPicture = !!brings.recovery;
  return { learner, offer: offered ? { id: offered, withPicture } : undefined };
}

/** Gives whether the page stays: for another learner it starts afresh at `path`. */
async function arrive(arrival: Arrival, path: string): Promise<boolean> {
  const [from, all] = [profile.get(), learners.get()];
  // Without a database, the one learner lasts as long as the page.
  const { learner, offer } =
    all.length > 0
      ? await seatFor(arrival)
      : { learner: from, offer: undefined };
  const { id, member } = learner;
  leaversWhen(all, from, learner).forEach(close);
  choose(id);
  const kept = {
    id: member?.id ?? arrival.who.id,
    card: hashOf(arrival.code),
    ending: tokensOf(membershipOf(id)),
    isOut: false,
    offer,
  };
  keepMembership({ ...kept, ...arrival.brings }, id);
  if (id === from.id) await reloadProfile();
  else switchTo(id, path);
  return id === from.id;
}

export async function join(name: string, path: string): Promise<boolean> {
  const { code, ...member } = await call('join', { name });
  const brings = { token: member.token, recovery: code };
  return arrive({ who: identityOf(member), code, brings }, path);
}

/** Nothing, if the club does not answer in time. */
function ask(code: string): Promise<SignedIn | undefined> {
  const asked = call('signIn', { code }).catch((error: ClubError) => {
    if (isWrongCode(error) || error.kind === 'limit') throw error;
    return undefined;
  });
  const late = new Promise<undefined>((done) => setTimeout(done, PATIENCE_MS));
  return Promise.race([asked, late]);
}

export async function signIn(code: string, path: string): Promise<boolean> {
  if (tidyCode(code).length !== CODE_LENGTHS.signIn)
    throw new Error(tellRefusal({ kind: 'wrong-code' }));
  const member = await ask(code);
  return arrive(
    member
      ? { who: identityOf(member), code, brings: { token: member.token } }
      : { who: {}, code, brings: { waiting: code } },
    path,
  );
}
