import {
  ChartNoAxesColumnIncreasing,
  Grid3x3,
  IdCard,
  LayoutGrid,
  ListChecks,
  type LucideIcon,
  Printer,
  Settings2,
  Sprout,
  Trophy,
  Users,
} from 'lucide-react';
import {
  type ComponentType,
  lazy,
  Suspense,
  useDeferredValue,
  useState,
} from 'react';
import say from '#words/class';
import type { Card } from '../../../../club/views.ts';
import { Trouble } from '../../../club/Request.tsx';
import { useAnswer } from '../../../club/use-answer.ts';
import type { ClubError } from '../../../host/club.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { Toolbar } from '../../../kit/Toolbar.tsx';
import { Progress } from '../progress/Progress.tsx';
import { isGone, Unopened } from '../Unopened.tsx';
import { Cards } from './Cards.tsx';
import styles from './Class.module.css';
import { Departures } from './Departures.tsx';
import { useKeptCards } from './kept-cards.ts';
import { Ladder } from './Ladder.tsx';
import { LiveBoards } from './LiveBoards.tsx';
import { PairingSheet } from './PairingSheet.tsx';
import { Roster } from './Roster.tsx';
import { type SectionProps, sectionPath, TABS, type Tab } from './section.ts';

const Assignments = lazy(() => import('./Assignments.tsx'));
const GridSection = lazy(() => import('./grid/GridSection.tsx'));
const Tournaments = lazy(() => import('../tournaments/Tournaments.tsx'));
const ClassTournament = lazy(
  () => import('../tournaments/ClassTournament.tsx'),
);
const Manage = lazy(() => import('./manage/Manage.tsx'));
const HomeReports = lazy(() => import('../progress/HomeReports.tsx'));
const Certificates = lazy(() => import('../progress/Certificates.tsx'));

const ROUNDS_AT_ONCE = 10;

const SECTIONS: Record<Tab, [LucideIcon, ComponentType<SectionProps>]> = {
  pupils: [Users, Roster],
  round: [ChartNoAxesColumnIncreasing, Ladder],
  tournaments: [Trophy, Tournaments],
  boards: [LayoutGrid, LiveBoards],
  progress: [Sprout, Progress],
  assignments: [ListChecks, Assignments],
  grid: [Grid3x3, GridSection],
  manage: [Settings2, Manage],
};

function Tabs({ id, current }: { id: string; current: Tab }) {
  return (
    <nav aria-label={say('tabs')}>
      <Toolbar>
        {TABS.map((tab) => (
          <LinkButton
            key={tab}
            href={sectionPath(id, tab)}
            icon={SECTIONS[tab][0]}
            isCurrent={tab === current}
          >
            {say(`${tab}-tab`)}
          </LinkButton>
        ))}
      </Toolbar>
    </nav>
  );
}

function CardsWaiting({ id, cards }: { id: string; cards: readonly Card[] }) {
  if (cards.length === 0) return null;
  return (
    <Strip
      picture={<IdCard />}
      isUrgent
      action={
        <LinkButton
          href={sectionPath(id, 'cards')}
          look="primary"
          icon={Printer}
        >
          {say('show-cards')}
        </LinkButton>
      }
    >
      {say('cards-waiting', { count: cards.length })}
    </Strip>
  );
}

interface RoomProps extends SectionProps {
  error: ClubError | undefined;
}

function Room({ error, ...props }: RoomProps) {
  const { classroom, section } = props;
  const { id, name } = classroom;
  const cards = useKeptCards(classroom);
  const named = section === 'standings' ? 'round' : section;
  const tab = TABS.find((it) => it === named) ?? 'pupils';
  // The last tab stays while this one's code is fetched.
  const [, Section] = SECTIONS[useDeferredValue(tab)];
  if (section === 'cards' && cards.length > 0)
    return <Cards {...{ classroom, cards }} />;
  const round = classroom.rounds.at(-1);
  if (section === 'pairings' && round)
    return <PairingSheet {...{ classroom, round }} />;
  if (section === 'reports') return <HomeReports classroom={classroom} />;
  if (section === 'certificates') return <Certificates classroom={classroom} />;

  return (
    <div className={styles.room}>
      <Sheet title={name} isWide>
        <Tabs id={id} current={tab} />
        <Trouble>{error?.message}</Trouble>
        <CardsWaiting {...{ id, cards }} />
        <Departures {...props} />
        <Suspense>
          <Section {...props} />
        </Suspense>
      </Sheet>
    </div>
  );
}

export default function ClassPage(props: {
  id: string;
  tournamentId?: string;
  /** The class's, or else that tournament's. */
  section?: string;
}) {
  const { id: classId, tournamentId, section } = props;
  const [shown, setShown] = useState(ROUNDS_AT_ONCE);
  const latestRounds = section === 'round' ? shown : ROUNDS_AT_ONCE;
  const asked = { classId, latestRounds };
  const { answer, error, refresh } = useAnswer('classroom', asked, classId);
  const showEarlier = () => setShown(shown + ROUNDS_AT_ONCE);
  if (!answer || isGone(error))
    return <Unopened title={say('cannot-open')} {...{ error, refresh }} />;
  if (tournamentId)
    return (
      <ClassTournament
        key={tournamentId}
        classroom={answer}
        {...{ tournamentId, section }}
      />
    );
  return (
    <Room classroom={answer} {...{ refresh, showEarlier, section, error }} />
  );
}
