import { lazy } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { ROUTING } from '../host/routing.ts';
import { ErrorBoundary } from '../kit/ErrorBoundary.tsx';
import { NotFound } from '../kit/Message.tsx';
import { RuleOverlay } from './RuleOverlay.tsx';
import { Shell } from './Shell.tsx';

const HomePage = lazy(() => import('../features/home/HomePage.tsx'));
const ProgressPage = lazy(
  () => import('../features/home/progress/ProgressPage.tsx'),
);
const LearnPage = lazy(() => import('../features/learn/LearnPage.tsx'));
const PracticePage = lazy(
  () => import('../features/practice/PracticePage.tsx'),
);
const PrintPage = lazy(() => import('../features/print/PrintPage.tsx'));
const LearnersPage = lazy(
  () => import('../features/learners/LearnersPage.tsx'),
);
const GamesPage = lazy(() => import('../features/games/GamesPage.tsx'));
const AnalysisPage = lazy(
  () => import('../features/analysis/AnalysisPage.tsx'),
);
const ClockPage = lazy(() => import('../features/clock/ClockPage.tsx'));
const ReviewPage = lazy(() => import('../features/review/ReviewPage.tsx'));
const CommonestPage = lazy(
  () => import('../features/games/commonest/CommonestPage.tsx'),
);
const ClubPage = lazy(() => import('../features/club/ClubPage.tsx'));
const PlayPage = lazy(() => import('../features/play/PlayPage.tsx'));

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
        <Route path="/progress" component={ProgressPage} />
        <Route path="/learn/*?" component={LearnPage} />
        <Route path="/practice/*?" component={PracticePage} />
        <Route path="/print/*" component={PrintPage} />
        <Route path="/play" component={PlayPage} />
        <Route path="/games" component={GamesPage} />
        <Route path="/games/review" component={ReviewPage} />
        <Route path="/games/mistakes" component={CommonestPage} />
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
