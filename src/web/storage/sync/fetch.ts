// Fetches what the club has had since a learner last asked, a page at a time.
// Each page is stored together with the cursor, so a reload goes on from there.
import type { Place, RecordAnswers } from '../../../club/calls/records.ts';

import type { KindName } from '../../../records/kinds.ts';
import { SYNCED } from '../../../records/sync.ts';
import { call } from '../../host/club.ts';
import type { Change } from '../change.ts';
import { announce } from '../database.ts';
import { reloadProfile, tellOtherTabs } from '../profile.ts';
import {
  type Cursor,
  changeAs,
  enrol,
  type Party,
  resetCursor,
} from './cursor.ts';
import { keep, kindsTouchedBy, tellOfArrival } from './keep.ts';
import { noteSettings, takeSettings } from './settings.ts';

/** On a new device these come before the rest: all that the lessons need. */
const FIRST: readonly KindName[] = ['choices', 'progress'];

/** So many are here before a word about them could be read. */
const FEW = 200;

/** What to ask for next. A kind that is new to the device starts at the start. */
function legOf({ kinds, place, joining }: Cursor) {
  const missing = SYNCED.filter((it) => !kinds.includes(it));
  if (missing.length === 0) return { kinds, place, isJoining: false };
  const first = missing.filter((it) => FIRST.includes(it));
  const next = first.length > 0 ? first : missing;
  const leg = joining ?? { kinds: next, place: { after: 0 } };
  return { ...leg, isJoining: true };
}

function movedOn(cursor: Cursor, place: Place, isAll: boolean): Cursor {
  const { kinds, isJoining } = legOf(cursor);
  if (!isJoining) return { ...cursor, place };
  if (!isAll) return { ...cursor, joining: { kinds, place } };
  // The kinds that were there before have come less far, and set the place for all.
  return {
    ...cursor,
    kinds: [...cursor.kinds, ...kinds],
    place: cursor.kinds.length > 0 ? cursor.place : place,
    joining: undefined,
  };
}

type Leg = ReturnType<typeof legOf>;
type Page = Exclude<RecordAnswers['catchUp'], { isRewound: true }>;

/** Another tab may have stored the same page meanwhile. */
const isAt = (cursor: Cursor, leg: Leg): boolean =>
  JSON.stringify(legOf(cursor)) === JSON.stringify(leg);

const isLast = ({ place, last }: Page): boolean => place.after >= last;

async function keepPage(change: Change, cursor: Cursor, page: Page) {
  const next = movedOn(cursor, page.place, isLast(page));
  const areFirstWhole =
    next.kinds.includes('choices') && !cursor.kinds.includes('choices');
  const hasChoices =
    areFirstWhole || page.records.some(({ store }) => store === 'choices');
  if (hasChoices) await noteSettings(change, cursor);
  const writes = await keep(change, cursor, page.records);
  await change.store('cursors').put(next);
  return {
    isNews: writes.length > 0,
    hasUnsent: hasChoices || writes.some(({ isUnsent }) => isUnsent),
    hasSettings:
      hasChoices &&
      (await takeSettings(change, cursor.profileId, areFirstWhole)),
  };
}

/** Gives nothing if another tab was quicker. */
async function storePage(party: Party, leg: Leg, page: Page) {
  if (!leg.isJoining && page.place.after === leg.place.after)
    return { isNews: false };
  const kinds = kindsTouchedBy(page.records);
  const kept = await changeAs(party, kinds, async (it, cursor) =>
    isAt(cursor, leg) ? keepPage(it, cursor, page) : undefined,
  );
  if (kept?.hasUnsent) announce('work');
  if (kept?.hasSettings) {
    tellOtherTabs();
    await reloadProfile();
  }
  return kept;
}

async function rewind(party: Party, leg: Leg): Promise<void> {
  await changeAs(party, SYNCED, async (it, cursor) => {
    if (isAt(cursor, leg)) await resetCursor(it, party);
  });
  announce('work');
}

/**
 * Pages reread what they show at each arrival, so they hear of one only when
 * the lessons are here, and when all is.
 */
export async function fetchNews(
  party: Party,
  onMoreToCome: () => void,
): Promise<void> {
  const { profileId, memberId: owner, token } = party;
  let isUntold = false;
  function tell(): void {
    if (isUntold) tellOfArrival(profileId);
    isUntold = false;
  }
  try {
    for (;;) {
      const leg = legOf(await enrol(party));
      const asked = { ...leg.place, stores: [...leg.kinds], owner };
      const page = await call('catchUp', asked, token);
      if ('isRewound' in page) {
        await rewind(party, leg);
        continue;
      }
      if (!isLast(page) || (leg.isJoining && page.last > FEW)) onMoreToCome();
      const kept = await storePage(party, leg, page);
      isUntold ||= kept?.isNews ?? false;
      if (!kept || !isLast(page)) continue;
      if (!leg.isJoining) return;
      tell();
    }
  } finally {
    tell();
  }
}
