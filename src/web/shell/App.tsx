import { Users } from 'lucide-react';
import { Route, Router, Switch, useLocation } from 'wouter';
import say from '#words/shell';
import { ROUTING } from '../host/routing.ts';
import { useSignal } from '../host/signal.ts';
import { restart } from '../host/start-afresh.ts';
import { Empty } from '../kit/Empty.tsx';
import { ErrorBoundary } from '../kit/ErrorBoundary.tsx';
import { NotFound } from '../kit/Message.tsx';
import { PAGES } from './pages.ts';
import { RuleOverlay } from './RuleOverlay.tsx';
import { Shell } from './Shell.tsx';

/**
 * With no `Suspense`, a page stays until the next is ready. React would show
 * a blank for at least 300 ms, however soon the page came.
 */
function Pages() {
  const [path] = useLocation();
  // The club keeps its state from one screen to the next.
  const page = path.startsWith('/club/') ? '/club' : path;
  return (
    <ErrorBoundary key={page}>
      <Switch>
        {PAGES.map((page) => (
          <Route key={page.path} {...page} />
        ))}
        <Route component={NotFound} />
      </Switch>
      <RuleOverlay />
    </ErrorBoundary>
  );
}

export function App() {
  const restarting = useSignal(restart);
  if (restarting)
    return (
      <main>
        {restarting === 'waiting' && (
          <Empty picture={<Users />} {...say('between-learners')} isPage />
        )}
      </main>
    );
  return (
    <Router {...ROUTING}>
      <Shell>
        <Pages />
      </Shell>
    </Router>
  );
}
