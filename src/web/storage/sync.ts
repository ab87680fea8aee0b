// When the learner at the screen sends to the club, and fetches from it.
import { LIBRARY } from '../../records/kind.ts';
import type { ClubError } from '../host/club.ts';
import { createSignal } from '../host/signal.ts';
import { causeOf } from './cause.ts';
import { announce, stored } from './database.ts';
import { membership, membershipLoaded } from './membership.ts';
import { profile } from './profile.ts';
import { changeAs, enrol, type Party, Unseated } from './sync/cursor.ts';
import { fetchNews } from './sync/fetch.ts';
import { type Staying, sendUnsent, staying } from './sync/send.ts';
import { noteSettings } from './sync/settings.ts';

/** An answer and its result are written a moment apart. A teacher is waiting. */
const ANSWERS_MS = 100;
const WORK_MS = 1000;
/** For a game in play and notes being typed, which change all the time. */
const CHANGES_MS = 5000;
const RETRY_MS = 15_000;
const NEWS_MS = 10_000;
const FULL_MS = 120_000;

/** Why the last try at each failed. */
export const syncTrouble = createSignal({ unsent: '', unfetched: '' });
/** What every page should say just now. */
export const syncNews = createSignal<'more-coming' | 'left-behind' | undefined>(
  undefined,
);
/** The records that are too long for the club. */
export const tooLong = createSignal<readonly Staying[]>([]);

function partyNow(): Party | undefined {
  const { id: memberId, token } = membership.get() ?? {};
  const profileId = profile.get().id;
  return memberId && token ? { profileId, memberId, token } : undefined;
}

/** Runs once at a time. All who ask during one run share the next. */
function errand(
  work: (party: Party) => Promise<void>,
  trouble?: 'unsent' | 'unfetched',
) {
  let last = membershipLoaded;
  let next: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueAt = Infinity;

  function ended(error?: unknown): void {
    // The learner's cursor was struck out meanwhile, and is to be made afresh.
    const isPassing = error instanceof Unseated;
    const cause = error && !isPassing ? causeOf(error) : '';
    if (trouble) syncTrouble.set({ ...syncTrouble.get(), [trouble]: cause });
    if (isPassing) within(WORK_MS);
    else if (error) within(Object(error).isFull ? FULL_MS : RETRY_MS);
  }

  function run(): Promise<void> {
    clearTimeout(timer);
    dueAt = Infinity;
    if (next) return next;
    next = last.then(() => {
      next = undefined;
      const party = partyNow();
      return party && work(party);
    });
    last = next.then(() => ended(), ended);
    return next;
  }

  function within(ms: number): void {
    if (performance.now() + ms >= dueAt) return;
    clearTimeout(timer);
    dueAt = performance.now() + ms;
    timer = setTimeout(() => void run(), ms);
  }

  return { run, within };
}

// Apart, so that no answer waits behind a thousand games.
const answers = errand((party) => sendUnsent(party, 0));

function endNews(news: ReturnType<typeof syncNews.get>): void {
  if (syncNews.get() === news) syncNews.set(undefined);
}

function tellOfLeaving(): void {
  syncNews.set('left-behind');
  setTimeout(() => endNews('left-behind'), NEWS_MS);
}

let lastRefusal: { readonly error: ClubError; readonly at: number } | undefined;

const rest = errand(async (party) => {
  await answers.run();
  const before = await staying(party);
  tooLong.set(before);
  // A club that was full is not offered a megabyte after every answer.
  const refusal = lastRefusal;
  const isFull = !!refusal && performance.now() - refusal.at < FULL_MS;
  await sendUnsent(party, isFull ? 1 : LIBRARY).catch((error) => {
    if (error.isFull && !refusal) tellOfLeaving();
    if (error.isFull) lastRefusal = { error, at: performance.now() };
    throw error;
  });
  tooLong.set(await staying(party));
  if (tooLong.get().length > before.length) tellOfLeaving();
  if (isFull) throw refusal.error;
}, 'unsent');

const news = errand(async (party) => {
  await fetchNews(party, () => syncNews.set('more-coming')).finally(() =>
    endNews('more-coming'),
  );
}, 'unfetched');

const settings = errand(async (party) => {
  await enrol(party);
  if (await changeAs(party, ['choices'], noteSettings)) announce('work');
});

/** For when the club says that it has had some of the member's records. */
export const fetchSoon = (): void => news.within(ANSWERS_MS);

export const fetchNow = news.run;

export async function sync(): Promise<void> {
  const ends = await Promise.allSettled([
    settings.run(),
    news.run(),
    rest.run(),
  ]);
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
}

export const syncQuietly = (): void => void sync().catch(() => undefined);

profile.subscribe(() => settings.within(0));
stored.addEventListener('work', () => {
  answers.within(ANSWERS_MS);
  rest.within(WORK_MS);
});
stored.addEventListener('change', () => rest.within(CHANGES_MS));
for (const type of ['focus', 'online']) addEventListener(type, syncQuietly);
// A tablet that is put down may never be woken by this learner again.
document.addEventListener('visibilitychange', () => rest.within(0));
membership.subscribe(syncQuietly);
syncQuietly();
