// One tournament, in this browser or in a class.
import {
  ArrowLeft,
  Grid3x3,
  type LucideIcon,
  Settings2,
  Swords,
  Trophy,
  Users,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import say from '#words/tournament';
import { LinkButton } from '../kit/Button.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { Toolbar } from '../kit/Toolbar.tsx';
import type { HostProps } from './host.ts';
import { Players } from './players/Players.tsx';
import { Rounds } from './round/Rounds.tsx';
import { SettingsTab } from './SettingsTab.tsx';
import { StandingsTab } from './StandingsTab.tsx';
import { CrosstableTab } from './wall/CrosstableTab.tsx';

type Section = ComponentType<HostProps>;

/** Each is named by the message `NAME-tab`. */
const TABS = {
  players: [Users, Players],
  round: [Swords, Rounds],
  standings: [Trophy, StandingsTab],
  crosstable: [Grid3x3, CrosstableTab],
  settings: [Settings2, SettingsTab],
} satisfies Record<string, [LucideIcon, Section]>;

/** These have the page to themselves, for the projector or for paper. */
const WHOLE_PAGES = new Map<string, Section>([
  ['wall', lazy(() => import('./wall/Wall.tsx'))],
  ['paper', lazy(() => import('./wall/Paper.tsx'))],
  ['certificates', lazy(() => import('./wall/Certificates.tsx'))],
]);

const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export default function TournamentPage(
  props: HostProps & { section?: string | undefined },
) {
  const { host, section = '' } = props;
  const { name, rounds } = host.tournament;
  const Whole = WHOLE_PAGES.get(section);
  if (Whole) return <Whole host={host} />;
  const first = rounds.length > 0 ? 'round' : 'players';
  const current = TAB_NAMES.find((it) => it === section) ?? first;
  const [, Tab] = TABS[current];
  return (
    <Sheet title={name} isWide>
      <nav aria-label={say('tabs')}>
        <Toolbar>
          {TAB_NAMES.map((tab) => (
            <LinkButton
              key={tab}
              href={`${host.path}/${tab}`}
              icon={TABS[tab][0]}
              isCurrent={tab === current}
            >
              {say(`${tab}-tab`)}
            </LinkButton>
          ))}
          <LinkButton href={host.listPath} icon={ArrowLeft}>
            {say('to-list')}
          </LinkButton>
        </Toolbar>
      </nav>
      <Tab host={host} />
    </Sheet>
  );
}
