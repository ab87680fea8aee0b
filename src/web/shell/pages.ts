// Each page's code is fetched when it is first wanted.
import { type ComponentType, lazy } from 'react';
import { openingPath } from '../host/routing.ts';
import type { LATER } from './later-pages.ts';

type Load = () => Promise<{ default: ComponentType }>;

const later =
  (name: keyof typeof LATER): Load =>
  async () =>
    (await import('./later-pages.ts')).LATER[name]();

/** A pattern is a path, or a section with `/*` or `/*?` for all within it. */
const LOADS: Record<string, Load> = {
  '/': () => import('../features/home/HomePage.tsx'),
  '/learn/*?': () => import('../features/learn/LearnPage.tsx'),
  '/practice/*?': () => import('../features/practice/PracticePage.tsx'),
  '/play': () => import('../features/play/PlayPage.tsx'),
  '/games': () => import('../features/games/GamesPage.tsx'),
  '/progress': later('progress'),
  '/print/*': later('print'),
  '/games/review': later('review'),
  '/games/mistakes': later('commonest'),
  '/analysis': later('analysis'),
  '/teach/show/*?': later('projector'),
  '/teach/*?': later('teach'),
  '/learners': later('learners'),
  '/clock': later('clock'),
  '/tournament/*?': later('tournament'),
  '/homework/*?': later('homework'),
  '/club/*?': later('club'),
};

const isOpening = (pattern: string) =>
  pattern === openingPath ||
  pattern.startsWith(`/${openingPath.split('/')[1]}/*`);

/** The first page comes while the database opens, and not after it. */
function pageOf([path, load]: [string, Load]) {
  const early = isOpening(path) ? load() : undefined;
  // Its failure is told when the page is drawn.
  early?.catch(() => undefined);
  return { path, component: lazy(() => early ?? load()) };
}

export const PAGES = Object.entries(LOADS).map(pageOf);
