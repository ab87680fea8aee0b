// An address for every screen outside the club. A new fixed route joins by itself.
import * as routes from '../src/web/routes.ts';

export const NOWHERE = '/no/such/page';

export const PATHS = [
  ...Object.values(routes).filter((it) => /^\/(?!club)/.test(String(it))),
  '/',
  '/games',
  '/learners',
  '/clock',
  '/teach/show/lesson/forks',
  '/analysis?edit',
  '/analysis?game=none',
  NOWHERE,
  ...['first-game', 'clocks', 'setting-up', 'pieces-test'].map(
    routes.lessonPath,
  ),
  routes.rulePath('castling'),
  routes.smallGamePath('pawn-race'),
  routes.themePath('fork'),
  routes.skillPath('attack'),
  routes.stageMixPath('tactics'),
  routes.kindPath('fork'),
  routes.endingPath('queen'),
  routes.drillPath('notation'),
  routes.lessonSheetPath('forks'),
  routes.puzzleSheetPath('fork'),
  routes.certificatePath('pieces'),
];
