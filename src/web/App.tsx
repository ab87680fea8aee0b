import { lazy } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { ROUTING } from './host/routing.ts';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { NotFound } from './ui/Message.tsx';
import { RuleOverlay } from './ui/RuleLink.tsx';
import { Shell } from './ui/Shell.tsx';

const HomePage = lazy(() => import('./home/HomePage.tsx'));
const LearnPage = lazy(() => import('./learn/LearnPage.tsx'));
const PracticePage = lazy(() => import('./practice/PracticePage.tsx'));
const PrintPage = lazy(() => import('./print/PrintPage.tsx'));
const LearnersPage = lazy(() => import('./learners/LearnersPage.tsx'));
const GamesPage = lazy(() => import('./games/GamesPage.tsx'));
const AnalysisPage = lazy(() => import('./analysis/AnalysisPage.tsx'));
const ClockPage = lazy(() => import('./clock/ClockPage.tsx'));
const ReviewPage = lazy(() => import('./review/ReviewPage.tsx'));
const ClubPage = lazy(() => import('./club/ClubPage.tsx'));
const PlayPage = lazy(() => import('./play/PlayPage.tsx'));

/**
 * With no `Suspense`, a page stays until the next is ready. React would show
 * a blank for at least 300 ms, however soon the page came.
 */
function Pages() {
  const [path] = useLocation();
  // The club keeps its socket from one screen to the next.
  const page = path.startsWith('/club/') ? '/club' : path;
  return (
    <ErrorBoundary key={page}>
      <Switch>
        <Route path="/" component={HomePage} />
        <Route path="/learn/*?" component={LearnPage} />
        <Route path="/practice/*?" component={PracticePage} />
        <Route path="/print/*" component={PrintPage} />
        <Route path="/play" component={PlayPage} />
        <Route path="/games" component={GamesPage} />
        <Route path="/games/review" component={ReviewPage} />
        <Route path="/analysis" component={AnalysisPage} />
        <Route path="/learners" component={LearnersPage} />
        <Route path="/clock" component={ClockPage} />
        <Route path="/club/*?" component={ClubPage} />
        <Route component={NotFound} />
      </Switch>
      <RuleOverlay />
    </ErrorBoundary>
  );
}

export function App() {
  return (
    <Router {...ROUTING}>
      <Shell>
        <Pages />
      </Shell>
    </Router>
  );
}
