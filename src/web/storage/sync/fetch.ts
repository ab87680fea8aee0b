// Fetches what the club has had since a learner last asked, a page at a time.
// Each page is stored together with the cursor, so a reload goes on from there.
import type { Place } from '../../../club/calls/records.ts';
import type { KindName } from '../../../records/kinds.ts';
import { SYNCED } from '../../../records/sync.ts';
import { call } from '../../host/club.ts';
import { announce } from '../database.ts';
import {
  type Cursor,
  changeAs,
  enrol,
  type Party,
  startAfresh,
} from './cursor.ts';
import { keep, kindsTouchedBy, tellOfArrival } from './keep.ts';
import { settleSettings } from './settings.ts';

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

/** Stores the next page, unless another tab has. Gives how things then stand. */
async function fetchPage(party: Party) {
  const leg = legOf(await enrol(party));
  const asked = { ...leg.place, stores: [...leg.kinds], owner: party.memberId };
  const page = await call('catchUp', asked, party.token);
  const isCurrent = (cursor: Cursor) =>
    JSON.stringify(legOf(cursor)) === JSON.stringify(leg);
  if ('isRewound' in page) {
    await changeAs(party, SYNCED, async (it, cursor) => {
      if (isCurrent(cursor)) await startAfresh(it, party);
    });
    announce('work');
    return { leg, page: undefined, isAll: false, isNews: false };
  }
  const isAll = page.place.after >= page.last;
  const isIdle = !leg.isJoining && page.place.after === leg.place.after;
  const kinds = kindsTouchedBy(page.records);
  const writes = isIdle
    ? []
    : await changeAs(party, kinds, async (it, cursor) => {
        if (!isCurrent(cursor)) return undefined;
        const writes = await keep(it, cursor, page.records);
        await it.store('cursors').put(movedOn(cursor, page.place, isAll));
        return writes;
      });
  if (writes?.some(({ isUnsent }) => isUnsent)) announce('work');
  const isNews = !!writes?.length;
  return { leg, page, isAll: isAll && !!writes, isNews };
}

/**
 * Pages reread what they show at each arrival, so they hear of one only when
 * the lessons are here, and when all is.
 */
export async function fetchNews(
  party: Party,
  onMoreToCome: () => void,
): Promise<void> {
  const due = { isNews: false, hasChoices: false };
  async function tell(): Promise<void> {
    if (due.isNews) tellOfArrival(party.profileId);
    if (due.hasChoices) await settleSettings(party);
    Object.assign(due, { isNews: false, hasChoices: false });
  }
  try {
    for (;;) {
      const { leg, page, isAll, isNews } = await fetchPage(party);
      due.isNews ||= isNews;
      const isLong = leg.isJoining && (page?.last ?? 0) > FEW;
      if (!isAll || isLong) onMoreToCome();
      if (page?.records.some(({ store }) => store === 'choices'))
        due.hasChoices = true;
      if (!isAll) continue;
      if (!leg.isJoining) return;
      due.hasChoices ||= leg.kinds.includes('choices');
      await tell();
    }
  } finally {
    await tell();
  }
}
