// Loads the page again, so that nothing of its last learner stays in it.
import { addressOf, ROOT } from './root.ts';
import { createSignal } from './signal.ts';

const RETRY_MS = 1000;

/** Once it is set, the app shows nothing of anyone's. */
export const restart = createSignal<'soon' | 'waiting' | undefined>(undefined);

/** Plain HTTP has no service worker, and a reload would show the browser's error. */
const canLoad = async () =>
  navigator.serviceWorker?.controller ||
  fetch(ROOT, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

export async function startAfresh(path?: string): Promise<void> {
  if (restart.get()) return;
  restart.set('soon');
  if (path) history.pushState(null, '', addressOf(path));
  // Each scan opens a tab, and those left behind must not all dial the club.
  while (document.hidden || !(await canLoad())) {
    if (!document.hidden) restart.set('waiting');
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
  location.reload();
}
