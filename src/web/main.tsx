import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { App } from './App.tsx';
import { membership, membershipLoaded } from './storage/membership.ts';

const root = document.getElementById('app');
if (!root) throw new Error('The page has no place for the app');

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

function syncIfMember(): void {
  if (membership.get()?.token) import('./club/sync.ts').catch(() => undefined);
}

void membershipLoaded.then(syncIfMember);
membership.subscribe(syncIfMember);
