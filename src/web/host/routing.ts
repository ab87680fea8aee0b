import type { RouterOptions } from 'wouter';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { hasPlainRoutes, ROOT } from './root.ts';

const partOfRoute = (part: number) =>
  (location.hash.slice(1) || '/').split('?')[part] ?? '';

const goTo: typeof navigate = (to, options) => navigate(`#${to}`, options);

// Wouter's own hash hook keeps one page's query for the next.
const AFTER_HASH: RouterOptions = {
  hook: () => [useLocationProperty(() => partOfRoute(0)), goTo],
  searchHook: () => useLocationProperty(() => partOfRoute(1)),
  hrefs: (href) => `#${href}`,
};

export const ROUTING: RouterOptions = hasPlainRoutes
  ? { base: ROOT.pathname.slice(0, -1) }
  : AFTER_HASH;

/** The route that the app was opened at. */
export const openingPath = hasPlainRoutes
  ? location.pathname.slice(ROOT.pathname.length - 1)
  : partOfRoute(0);

let hasMoved = false;

// Wouter sends this event for each link that is followed.
addEventListener('pushState', () => {
  hasMoved = true;
});

/** False while the page is still at the address that it was opened with. */
export const hasFollowedLink = (): boolean => hasMoved;
