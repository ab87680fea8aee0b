// Tabs along the foot of a phone or an upright tablet; a rail anywhere wider.
import {
  BookOpen,
  House,
  type LucideIcon,
  Microscope,
  Puzzle,
  Route,
  Swords,
  Timer,
  Users,
} from 'lucide-react';
import { use } from 'react';
import { Link, useLocation } from 'wouter';
import common from '#words/common';
import say from '#words/shell';
import { nameOfLearner } from '../../learner/learner.ts';
import { useSignal } from '../host/signal.ts';
import { Portrait } from '../kit/art/Portrait.tsx';
import { Marked } from '../kit/Marked.tsx';
import { SettingsButton } from '../kit/SettingsButton.tsx';
import { ANALYSIS_PATH, CLOCK_PATH, PROGRESS_PATH } from '../routes.ts';
import { profile, profileLoaded } from '../storage/profile.ts';
import styles from './Navigation.module.css';

const SECTIONS = [
  ['/', 'home', House],
  ['/learn', 'learn', Route],
  ['/practice', 'practice', Puzzle],
  ['/play', 'play', Swords],
  ['/games', 'games', BookOpen],
  ['/club', 'club', Users],
] as const;

/** Only a tall rail has room for these. Play leads to them too. */
const TOOLS = [
  [ANALYSIS_PATH, 'analysis', Microscope],
  [CLOCK_PATH, 'clock', Timer],
] as const;

function Tab(props: { href: string; icon: LucideIcon; children: string }) {
  const [path] = useLocation();
  const section = path === PROGRESS_PATH ? '/' : `/${path.split('/')[1]}`;
  const isCurrent = props.href === section;
  return (
    <Link href={props.href} aria-current={isCurrent ? 'page' : undefined}>
      <props.icon />
      <span>{props.children}</span>
    </Link>
  );
}

const tabsOf = (places: typeof SECTIONS | typeof TOOLS) =>
  places.map(([href, name, icon]) => (
    <Tab key={href} {...{ href, icon }}>
      {say(name)}
    </Tab>
  ));

function Learner() {
  use(profileLoaded);
  const learner = useSignal(profile);
  return (
    <Link href="/learners" className={styles.learner}>
      <Portrait learner={learner} />
      <Marked
        parts={say('change-learner', { name: nameOfLearner(learner) })}
        as={{ unseen: <span className="visually-hidden" /> }}
      />
    </Link>
  );
}

export function Navigation() {
  const [path] = useLocation();
  return (
    <header className={styles.header} hidden={path === CLOCK_PATH}>
      <Link href="/" className={styles.name}>
        {common('adoube')}
      </Link>
      <nav className={styles.nav} aria-label={say('navigation')}>
        {tabsOf(SECTIONS)}
        <div className={styles.tools}>{tabsOf(TOOLS)}</div>
      </nav>
      <div className={styles.own}>
        <Learner />
        <SettingsButton />
      </div>
    </header>
  );
}
