import { type ComponentType, lazy } from 'react';
import { Route, Switch, useParams } from 'wouter';
import { NotFound } from '../../kit/Message.tsx';
import {
  borrowPath,
  fromGamePath,
  itemPath,
  ownSetPath,
  TEACH_PATH,
} from '../../routes.ts';
import { type StoredSet, useSet } from '../../storage/sets.ts';
import { NoSuchSet } from '../../teach/NoSuchSet.tsx';
import { AnswerPage, PositionPage } from './edit/ItemPage.tsx';
import { positionStepPath, tryOnePath, tryPath } from './paths.ts';
import { SetList } from './SetList.tsx';
import { SetPage } from './SetPage.tsx';

/** It fetches the whole course. */
const TryPage = lazy(() => import('./TryPage.tsx'));
const BorrowPage = lazy(() => import('./sources/BorrowPage.tsx'));
const FromGamePage = lazy(() => import('./sources/FromGamePage.tsx'));

type Page = ComponentType<{ set: StoredSet; itemId: string }>;

function InSet({ page: Page }: { page: Page }) {
  const { id = '', item = '' } = useParams();
  const set = useSet(id);
  if (typeof set === 'string') return <NoSuchSet cause={set} />;
  return <Page set={set} itemId={item} />;
}

const PAGES: readonly [string, Page][] = [
  [ownSetPath(':id'), SetPage],
  [borrowPath(':id'), BorrowPage],
  [fromGamePath(':id'), FromGamePage],
  [itemPath(':id', ':item'), AnswerPage],
  [positionStepPath(':id', ':item'), PositionPage],
  [tryOnePath(':id', ':item'), (props) => <TryPage {...props} isAlone />],
  [tryPath(':id', ':item'), TryPage],
];

export default function TeachPage() {
  return (
    <Switch>
      <Route path={TEACH_PATH} component={SetList} />
      {PAGES.map(([path, page]) => (
        <Route key={path} path={path}>
          <InSet page={page} />
        </Route>
      ))}
      <Route component={NotFound} />
    </Switch>
  );
}
