import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/nunito/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './kit/theme.css';
import { languageFor, speak } from '../words/language.ts';
import { saveForOffline } from './host/offline.ts';
import { onPageHide } from './host/page-cache.ts';
import { guardSecondTaps } from './kit/second-taps.ts';
import { App } from './shell/App.tsx';
import { stored } from './storage/database.ts';
import { askToKeep } from './storage/persistence.ts';
import { followLearner, learners } from './storage/profile.ts';

followLearner();
guardSecondTaps();

// public/too-old.js takes it away.
const root = document.getElementById('app');
if (!root) throw new TypeError('The page has no place for the app');

// A language that cannot be fetched leaves the English.
const language = languageFor(navigator.languages) ?? 'en';
void speak(language)
  .then(() => document.documentElement.setAttribute('lang', language))
  .catch(() => undefined)
  .then(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );

// The first screen has the network to itself.
setTimeout(saveForOffline, navigator.serviceWorker?.controller ? 0 : 2000);

addEventListener('pagehide', onPageHide);
stored.addEventListener('work', askToKeep);

// One who has signed out may still have work to send.
learners.subscribe(() => {
  if (learners.get().some(({ member }) => member))
    import('./shell/member.ts').catch(() => undefined);
});
