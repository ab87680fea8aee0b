// A summons has a root of its own, over whatever page is open, which it never disturbs.
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { summons } from '../../../club/summons.ts';
import { ROUTING } from '../../../host/routing.ts';
import { useSignal } from '../../../host/signal.ts';
import { restart } from '../../../host/start-afresh.ts';
import { membership } from '../../../storage/membership.ts';
import { Summoner } from './Summoner.tsx';

function ForMember() {
  const memberId = useSignal(membership)?.id;
  const isRestarting = useSignal(restart);
  const latest = useSignal(summons);
  if (!memberId || !latest || isRestarting) return null;
  return (
    <Router {...ROUTING}>
      <Summoner key={memberId} {...latest} memberId={memberId} />
    </Router>
  );
}

createRoot(document.createElement('div')).render(
  <StrictMode>
    <ForMember />
  </StrictMode>,
);
