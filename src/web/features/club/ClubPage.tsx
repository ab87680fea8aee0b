import { WifiOff } from 'lucide-react';
import { lazy, use, useEffect, useMemo, useState } from 'react';
import { Route, Switch, useRoute } from 'wouter';
import say from '#words/club';
import type { Link } from '../../../club/remote/link.ts';
import { isPupil } from '../../../records/presence.ts';
import { sentences } from '../../../words/sentences.ts';
import { runErrands } from '../../club/errands.ts';
import { holdLink, useLink } from '../../club/link.ts';
import { type ClubStatus, findClub } from '../../host/club.ts';
import { ROOT } from '../../host/root.ts';
import { useSignal } from '../../host/signal.ts';
import { NotFound } from '../../kit/Message.tsx';
import { CARD_PATH, isLoopback, NEW_CODE_PATH } from '../../routes.ts';
import { membership, membershipLoaded } from '../../storage/membership.ts';
import { profile } from '../../storage/profile.ts';
import { Closed } from './Closed.tsx';
import styles from './Club.module.css';
import { CardNoted } from './entrance/CardNoted.tsx';
import { CardPage } from './entrance/CardPage.tsx';
import { Entrance } from './entrance/Entrance.tsx';
import { NewCode, RecoveryCode, Renewal } from './entrance/NewCode.tsx';
import { VisitContext } from './visit.ts';

const WhoseWork = lazy(() => import('./entrance/WhoseWork.tsx'));
const Lobby = lazy(() => import('./lobby/Lobby.tsx'));
const InvitePage = lazy(() => import('./lobby/InvitePage.tsx'));
const Invitation = lazy(() => import('./lobby/Invitation.tsx'));
const SeekPage = lazy(() => import('./lobby/SeekPage.tsx'));
const ClubGame = lazy(() => import('./game/ClubGame.tsx'));
const TeacherInvitation = lazy(
  () => import('./class/manage/TeacherInvitation.tsx'),
);
const ClassPage = lazy(() => import('./class/ClassPage.tsx'));
const PupilTournament = lazy(() => import('./tournaments/PupilTournament.tsx'));

const RETRY_MS = 2000;
/** A network that swallows a call must not hide Sign out for long. */
const PATIENCE_MS = 3000;

function useClubStatus(): ClubStatus | undefined {
  const [found, setFound] = useState<ClubStatus>();
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    if (found?.status === 'on') runErrands();
    if (found && found.status !== 'unreachable') return;
    const look = () => findClub().then(setFound);
    const timers = [
      setTimeout(look, found ? RETRY_MS : 0),
      setTimeout(setLate, PATIENCE_MS, true),
    ];
    return () => timers.forEach(clearTimeout);
  }, [found]);
  return found ?? (isLate ? { status: 'unreachable' } : undefined);
}

/** The host's own browser says localhost, which is no use to anyone else. */
function addressOf(path: string, shared: string | undefined): string {
  const isLocal = isLoopback(location.hostname);
  return new URL(`.${path}`, (isLocal && shared) || ROOT).href;
}

function Inside(props: { id: string; link: Link; url: string | undefined }) {
  const { id: memberId, link, url } = props;
  const { status, reason } = useSignal(link.state);
  const isClubOut = useSignal(link.breaks.latest)?.kind === 'club';
  const why = isClubOut ? say('club-out') : reason || say('connection-lost');
  const visit = useMemo(
    () => ({ link, memberId, addressOf: (it: string) => addressOf(it, url) }),
    [link, memberId, url],
  );
  useEffect(holdLink, []);

  if (status === 'outdated') return <Closed why={status} />;
  return (
    <VisitContext value={visit}>
      {status === 'lost' && (
        <p role="alert" className={styles.lost}>
          <WifiOff />
          {sentences(why, say('retrying'))}
        </p>
      )}
      <Switch>
        <Route path="/club" component={Lobby} />
        <Route path="/club/invite" component={InvitePage} />
        <Route path="/club/join" component={Invitation} />
        <Route path="/club/teach" component={TeacherInvitation} />
        <Route path="/club/anyone" component={SeekPage} />
        <Route path="/club/game/:id">
          {({ id }) => <ClubGame key={id} id={id} />}
        </Route>
        <Route path="/club/tournament/:id/:section?">
          {(params) => <PupilTournament key={params.id} {...params} />}
        </Route>
        <Route path="/club/class/:id/tournaments/:tournamentId/:section?">
          {(params) => <ClassPage key={params.id} {...params} />}
        </Route>
        <Route path="/club/class/:id/:section?">
          {(params) => <ClassPage key={params.id} {...params} />}
        </Route>
        <Route component={NotFound} />
      </Switch>
    </VisitContext>
  );
}

function Door({ club }: { club: ClubStatus | undefined }) {
  const { id, waiting, recovery, renewal, offer } = useSignal(membership) ?? {};
  const link = useLink();
  const [wantsCode] = useRoute(NEW_CODE_PATH);
  if (recovery) return <RecoveryCode code={recovery} />;
  if (offer) return <WhoseWork {...offer} />;
  if (waiting) return <CardNoted />;
  if (!club) return null;
  if (club.status !== 'on') return <Closed why={club.status} />;
  if (!id || !link) return <Entrance />;
  if (renewal) return <Renewal nonce={renewal} />;
  if (wantsCode && !isPupil(profile.get())) return <NewCode />;
  return <Inside {...{ id, link }} url={club.url} />;
}

export default function ClubPage() {
  use(membershipLoaded);
  const club = useClubStatus();
  const [hasCard] = useRoute(CARD_PATH);
  return hasCard ? <CardPage /> : <Door club={club} />;
}
