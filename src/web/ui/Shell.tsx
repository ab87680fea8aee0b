import { type ReactNode, Suspense, use, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import { nameOfLearner } from '../../course/learner.ts';
import { profile, profileLoaded } from '../storage/profile.ts';
import { Icon } from './Icon.tsx';
import styles from './Shell.module.css';
import { useSignal } from './signal.ts';

const ROUTES = [
  ['/', 'Home'],
  ['/learn', 'Learn'],
  ['/practice', 'Practice'],
  ['/play', 'Play'],
  ['/games', 'Games'],
  ['/club', 'Club'],
] as const;

const sectionOf = (path: string) =>
  `/${path.split('/')[1]}`.replace('/analysis', '/games');

function Learner() {
  use(profileLoaded);
  return (
    <Link href="/learners" className={styles.learner}>
      <Icon name="person" />
      <span className="visually-hidden">Change learner: </span>
      <bdi>{nameOfLearner(useSignal(profile))}</bdi>
    </Link>
  );
}

export function Shell({ children }: { children: ReactNode }) {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);

  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    if (!main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header className={styles.header} hidden={path === '/clock'}>
        <Link href="/" className={styles.name}>
          Adoube
        </Link>
        <nav className={styles.nav} aria-label="Main">
          {ROUTES.map(([href, label]) => (
            <Link
              key={href}
              href={href}
              aria-current={href === sectionOf(path) ? 'page' : undefined}
            >
              {label}
            </Link>
          ))}
        </nav>
        <Suspense>
          <Learner />
        </Suspense>
      </header>
      <main className={styles.main} ref={main} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}
