// Joining the club, and signing in with a card or a recovery code.

import { Check, IdCard, LogIn, Sprout, UserPlus, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/club';
import type { SignedIn } from '../../../../club/views.ts';
import { LONGEST_NAME, nameOfLearner } from '../../../../learner/learner.ts';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { Portrait } from '../../../kit/art/Portrait.tsx';
import { Banner } from '../../../kit/Banner.tsx';
import { Button } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { Initial } from '../../../kit/Initial.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { CLUB_PATH } from '../../../routes.ts';
import { membership } from '../../../storage/membership.ts';
import { profile } from '../../../storage/profile.ts';
import styles from '../Club.module.css';
import { FieldForm } from '../FieldForm.tsx';
import { Friends } from '../Friends.tsx';
import { useCode } from '../use-code.ts';
import { RecoveryCode } from './RecoveryCode.tsx';
import { learnerFor, settleIn } from './settle-in.ts';

interface Arrival {
  readonly member: SignedIn;
  readonly learner: string;
  /** A new member's recovery code, until they have read it. */
  readonly code?: string | undefined;
}

function Welcome({ code, onDone }: { code: string; onDone(): void }) {
  return (
    <RecoveryCode title={say('recovery-code')} code={code}>
      <Button look="primary" icon={Check} onClick={onDone}>
        {say('written-down')}
      </Button>
    </RecoveryCode>
  );
}

function WhoseWork({
  name,
  onAnswer,
}: {
  name: string;
  onAnswer(learner: string): void;
}) {
  const current = profile.get();
  const question = current.name ? (
    <Marked parts={say('is-that-you', { name: current.name })} />
  ) : (
    say('whose-work')
  );
  return (
    <Empty
      picture={<Initial name={name} />}
      title={say('hello', { name })}
      text={question}
      isPage
    >
      <Button icon={Check} onClick={() => onAnswer(current.id)}>
        {say('mine')}
      </Button>
      <Button look="primary" icon={X} onClick={() => onAnswer('new')}>
        {say('not-mine')}
      </Button>
    </Empty>
  );
}

interface DoorsProps {
  trouble: string;
  isInvited: boolean;
  onJoin(name: string): Promise<void>;
  onSignIn(code: string): Promise<void>;
}

function Doors({ trouble, isInvited, onJoin, onSignIn }: DoorsProps) {
  const hasBeenHere = !!membership.get();
  const doors = [
    <Panel key="join" title={say('new-here')} icon={Sprout}>
      <FieldForm
        label={say('pick-name')}
        action={say('join')}
        icon={UserPlus}
        initial={hasBeenHere ? '' : profile.get().name}
        maxLength={LONGEST_NAME}
        isPrimary={!hasBeenHere}
        onSubmit={onJoin}
      />
      <Note>{say('join-note')}</Note>
    </Panel>,
    <Panel key="code" title={say('has-code')} icon={IdCard}>
      <FieldForm
        label={say('code')}
        action={say('sign-in')}
        icon={LogIn}
        isCode
        isPrimary={hasBeenHere}
        onSubmit={onSignIn}
      />
      <Note>{say('sign-in-note')}</Note>
    </Panel>,
  ];
  return (
    <Sheet title={say('title')} isWide>
      <Banner
        picture={<Friends />}
        {...say(isInvited ? 'invited' : 'welcome')}
      />
      {hasBeenHere && (
        <Strip picture={<Portrait learner={profile.get()} />}>
          <p>
            <Marked
              parts={say('not-you', { name: nameOfLearner(profile.get()) })}
            />
          </p>
        </Strip>
      )}
      <Trouble>{trouble}</Trouble>
      <div className={styles.columns}>
        {hasBeenHere || trouble ? doors.toReversed() : doors}
      </div>
    </Sheet>
  );
}

export function Entrance({ hasCard }: { hasCard: boolean }) {
  const [path, navigate] = useLocation();
  const code = useCode();
  const [arrival, setArrival] = useState<Arrival>();
  const { run, trouble, isBusy } = useRequest();

  async function proceed(next: Arrival): Promise<void> {
    if (next.code || next.learner === 'ask') return setArrival(next);
    const onward = hasCard ? CLUB_PATH : path + location.hash;
    if (await settleIn(next.member, next.learner, onward))
      navigate(onward, { replace: true });
  }

  async function join(name: string): Promise<void> {
    const { code, ...member } = await call('join', { name });
    await proceed({ member, code, learner: await learnerFor(member, true) });
  }

  async function signIn(code: string): Promise<void> {
    const member = await call('signIn', { code });
    await proceed({ member, learner: await learnerFor(member, false) });
  }

  const card = hasCard && code;
  useEffect(() => {
    if (!card) return;
    // On a shared tablet, a card must not stay in the browser's history.
    navigate(path, { replace: true });
    void run(() => signIn(card));
  }, [card]);

  const go = (changes: Partial<Arrival>) =>
    arrival &&
    run(() =>
      proceed({ ...arrival, ...changes }).catch((error) => {
        setArrival(undefined);
        throw error;
      }),
    );
  if (arrival?.code)
    return (
      <Welcome code={arrival.code} onDone={() => go({ code: undefined })} />
    );
  if (arrival)
    return (
      <WhoseWork
        name={arrival.member.name}
        onAnswer={(learner) => go({ learner })}
      />
    );
  if (card || isBusy)
    return <Empty picture={<LogIn />} title={say('signing-in')} isPage />;
  return (
    <Doors
      {...{ trouble }}
      isInvited={!!code}
      onJoin={join}
      onSignIn={signIn}
    />
  );
}
