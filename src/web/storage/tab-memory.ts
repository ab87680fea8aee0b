// What a tab keeps in sessionStorage is its learner's: drafts, places, cards.
// While someone else has the tab, it is put aside under its owner's id.
import { attempt } from './attempt.ts';

const ASIDE = 'adoube-aside-1:';

const asideFor = (learner: string): string => `${ASIDE}${learner}:`;

const keysFrom = (start: string): string[] =>
  Object.keys(sessionStorage).filter((key) => key.startsWith(start));

/** Removed first, so that a full store never leaves it in view. */
function move(key: string, to: string): void {
  const value = sessionStorage.getItem(key) ?? '';
  sessionStorage.removeItem(key);
  attempt(() => sessionStorage.setItem(to, value));
}

export function handTabOver(from: string, to: string): void {
  attempt(() => {
    for (const key of keysFrom('adoube-')) {
      if (!key.startsWith(ASIDE)) move(key, asideFor(from) + key);
    }
    for (const key of keysFrom(asideFor(to))) {
      move(key, key.slice(asideFor(to).length));
    }
  });
}

/** For one who is removed: all that the tab, or the device, keeps under their id. */
export function forgetKeysOf(learner: string): void {
  attempt(() => {
    for (const key of keysFrom(asideFor(learner)))
      sessionStorage.removeItem(key);
    for (const key of Object.keys(localStorage))
      if (key.endsWith(`:${learner}`)) localStorage.removeItem(key);
  });
}
