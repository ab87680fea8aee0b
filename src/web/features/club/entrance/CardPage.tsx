// Where a card leads. Whoever is signed in goes out first, with or without the club.
import { ArrowLeft, IdCard, LogIn, LogOut } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/club';
import { useRequest } from '../../../club/Request.tsx';
import { isCardOf, signIn } from '../../../club/sign-in.ts';
import { isSignedIn, signOut } from '../../../club/sign-out.ts';
import { Button } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { CARD_PATH, CLUB_PATH } from '../../../routes.ts';
import { membership } from '../../../storage/membership.ts';
import { profile } from '../../../storage/profile.ts';
import { hasKeptCards } from '../class/kept-cards.ts';
import { useCode } from '../use-code.ts';
import { Entrance } from './Entrance.tsx';

/** Codes that signing out would lose, and that the club cannot show again. */
function atRisk() {
  const { recovery, renewal } = membership.get() ?? {};
  if (recovery || renewal) return 'code-at-risk';
  return hasKeptCards() ? 'cards-at-risk' : undefined;
}

const CARD_WAITS_MS = 300_000;

/** The page comes back to this address as a guest's, once its tab is in view. */
function makeWay(): void {
  history.replaceState({ scannedAt: Date.now() }, '');
  signOut();
}

/** Its tab was left halfway, and the tablet has moved on. */
function isStale(): boolean {
  const { scannedAt } = Object(history.state);
  if (!scannedAt) return false;
  return isSignedIn(membership.get()) || Date.now() - scannedAt > CARD_WAITS_MS;
}

export function CardPage() {
  const [, navigate] = useLocation();
  const code = useCode();
  const { run, trouble, isBusy } = useRequest();
  const [risk, setRisk] = useState<ReturnType<typeof atRisk>>();
  // On a shared tablet, a card must not stay in the browser's history.
  const replaceWith = (path: string) => navigate(path, { replace: true });

  useEffect(() => {
    if (!code) return;
    if (isStale()) replaceWith(CLUB_PATH);
    else if (!isSignedIn(membership.get())) {
      replaceWith(CARD_PATH);
      void run(async () => {
        if (await signIn(code, CLUB_PATH)) replaceWith(CLUB_PATH);
      });
    } else if (isCardOf(profile.get(), code)) replaceWith(CLUB_PATH);
    else if (atRisk()) setRisk(atRisk());
    else makeWay();
  }, [code]);

  if (code && risk)
    return (
      <Empty
        picture={<IdCard />}
        title={say('hand-over')}
        text={say(risk)}
        isPage
      >
        <Button
          look="primary"
          icon={ArrowLeft}
          onClick={() => replaceWith(CLUB_PATH)}
        >
          {say('stay')}
        </Button>
        <Button icon={LogOut} onClick={makeWay}>
          {say('use-card')}
        </Button>
      </Empty>
    );
  if (code || isBusy)
    return <Empty picture={<LogIn />} title={say('signing-in')} isPage />;
  return <Entrance trouble={trouble} />;
}
