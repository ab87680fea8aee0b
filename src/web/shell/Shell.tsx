import {
  lazy,
  type ReactNode,
  Suspense,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useLocation } from 'wouter';
import { useSignal } from '../host/signal.ts';
import { ErrorBoundary } from '../kit/ErrorBoundary.tsx';
import { areSettingsOpen } from '../kit/SettingsButton.tsx';
import { Navigation } from './Navigation.tsx';
import styles from './Shell.module.css';

const SettingsDialog = lazy(() => import('./SettingsDialog.tsx'));

export function Shell({ children }: { children: ReactNode }) {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  const isSetting = useSignal(areSettingsOpen);
  const [restores, setRestores] = useState(0);

  // The focus waits on `main` until the new page's heading takes it.
  useLayoutEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    if (!main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <Navigation />
      <main key={restores} className={styles.main} ref={main} tabIndex={-1}>
        {children}
      </main>
      {isSetting && (
        <ErrorBoundary>
          <Suspense>
            <SettingsDialog
              onRestored={() => setRestores(restores + 1)}
              onClose={() => areSettingsOpen.set(false)}
            />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
