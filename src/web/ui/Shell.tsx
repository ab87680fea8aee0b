import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import styles from './Shell.module.css';

const ROUTES = [
  ['/', 'Home'],
  ['/learn', 'Learn'],
  ['/practice', 'Practice'],
  ['/play', 'Play'],
  ['/games', 'Games'],
] as const;

const sectionOf = (path: string) =>
  `/${path.split('/')[1]}`.replace('/analysis', '/games');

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
      </header>
      <main className={styles.main} ref={main} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}
