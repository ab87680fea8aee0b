// Each page's code is fetched when it is first wanted.
import { type ComponentType, lazy } from 'react';
import { openingPath } from '../host/routing.ts';

type Load = () => Promise<{ default: ComponentType }>;

/** A pattern is a path, or a section with `/*` or `/*?` for all within it. */
const LOADS: Record<string, Load> = {
  '/': () => import('../features/home/HomePage.tsx'),
  '/progress': () => import('../features/home/progress/ProgressPage.tsx'),
  '/learn/*?': () => import('../features/learn/LearnPage.tsx'),
  '/practice/*?': () => import('../features/practice/PracticePage.tsx'),
  '/print/*': () => import('../features/print/PrintPage.tsx'),
  '/play': () => import('../features/play/PlayPage.tsx'),
  '/games': () => import('../features/games/GamesPage.tsx'),
  '/games/review': () => import('../features/review/ReviewPage.tsx'),
  '/games/mistakes': () =>
    import('../features/games/commonest/CommonestPage.tsx'),
  '/analysis': () => import('../features/analysis/AnalysisPage.tsx'),
  '/teach/show/*?': () => import('../features/projector/ProjectorPage.tsx'),
  '/teach/*?': () => import('../features/teach/TeachPage.tsx'),
  '/learners': () => import('../features/learners/LearnersPage.tsx'),
  '/clock': () => import('../features/clock/ClockPage.tsx'),
  '/homework/*?': () => import('../features/homework/HomeworkPage.tsx'),
  '/club/*?': () => import('../features/club/ClubPage.tsx'),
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
