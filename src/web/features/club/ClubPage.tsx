import { WifiOff } from 'lucide-react';
import { lazy, use, useEffect, useMemo, useState } from 'react';
import { Route, Switch, useRoute } from 'wouter';
import say from '#words/club';
import type { Link } from '../../../club/remote/link.ts';
import { sentences } from '../../../words/sentences.ts';
import { holdLink, useLink } from '../../club/link.ts';
import { type ClubStatus, findClub } from '../../host/club.ts';
import { ROOT } from '../../host/root.ts';
import { useSignal } from '../../host/signal.ts';
import { NotFound } from '../../kit/Message.tsx';
import { isLoopback, NEW_CODE_PATH } from '../../routes.ts';
import { membership, membershipLoaded } from '../../storage/membership.ts';
import { Closed } from './Closed.tsx';
import styles from './Club.module.css';
import { Entrance } from './entrance/Entrance.tsx';
import { NewCode } from './entrance/NewCode.tsx';
import { VisitContext } from './visit.ts';

const Lobby = lazy(() => import('./lobby/Lobby.tsx'));
const InvitePage = lazy(() => import('./lobby/InvitePage.tsx'));
const Invitation = lazy(() => import('./lobby/Invitation.tsx'));
const SeekPage = lazy(() => import('./lobby/SeekPage.tsx'));
const ClubGame = lazy(() => import('./game/ClubGame.tsx'));
const TeacherInvitation = lazy(
  () => import('./class/manage/TeacherInvitation.tsx'),
);
const ClassPage = lazy(() => import('./class/ClassPage.tsx'));

const RETRY_MS = 2000;

function useClubStatus(): ClubStatus | undefined {
  const [found, setFound] = useState<ClubStatus>();
  useEffect(() => {
    if (found && found.status !== 'unreachable') return;
    const look = () => findClub().then(setFound);
    const timer = setTimeout(look, found ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [found]);
  return found;
}

/** The host's own browser says localhost, which is no use to anyone else. */
function addressOf(path: string, shared: string | undefined): string {
  const isLocal = isLoopback(location.hostname);
  return new URL(`.${path}`, (isLocal && shared) || ROOT).href;
}

function Inside(props: { id: string; link: Link; url: string | undefined }) {
  const { id: memberId, link, url } = props;
  const { status, reason } = useSignal(link.state);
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
          {sentences(reason || say('connection-lost'), say('retrying'))}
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
        <Route path="/club/class/:id/:section?">
          {(params) => <ClassPage key={params.id} {...params} />}
        </Route>
        <Route component={NotFound} />
      </Switch>
    </VisitContext>
  );
}

export default function ClubPage() {
  use(membershipLoaded);
  const club = useClubStatus();
  const id = useSignal(membership)?.id;
  const link = useLink();
  const [hasCard] = useRoute('/club/card');
  const [wantsCode] = useRoute(NEW_CODE_PATH);
  if (!club) return null;
  if (club.status !== 'on') return <Closed why={club.status} />;
  if (id && wantsCode) return <NewCode />;
  if (!id || !link || hasCard) return <Entrance hasCard={hasCard} />;
  return <Inside {...{ id, link }} url={club.url} />;
}
