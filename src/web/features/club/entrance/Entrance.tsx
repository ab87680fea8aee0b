// Joining the club, and signing in with a card or a recovery code.

import { IdCard, LogIn, Sprout, UserPlus } from 'lucide-react';
import { useLocation } from 'wouter';
import say from '#words/club';
import { tidyCode } from '../../../../club/codes.ts';
import { LONGEST_NAME } from '../../../../learner/learner.ts';
import { wasCardRefused } from '../../../club/errands.ts';
import { FieldForm } from '../../../club/FieldForm.tsx';
import { Member } from '../../../club/Member.tsx';
import { Trouble } from '../../../club/Request.tsx';
import { join, signIn } from '../../../club/sign-in.ts';
import { isSignedIn } from '../../../club/sign-out.ts';
import { useSignal } from '../../../host/signal.ts';
import { Portrait } from '../../../kit/art/Portrait.tsx';
import { Banner } from '../../../kit/Banner.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { CARD_PATH, CLUB_PATH, cardPath } from '../../../routes.ts';
import { membership } from '../../../storage/membership.ts';
import { learners, profile } from '../../../storage/profile.ts';
import styles from '../Club.module.css';
import { Friends } from '../Friends.tsx';
import { useCode } from '../use-code.ts';

/** Whoever comes in goes on to where they were going, such as an invitation. */
function useDoor(enter: (text: string, onward: string) => Promise<boolean>) {
  const [path, navigate] = useLocation();
  return async (text: string) => {
    const onward = path === CARD_PATH ? CLUB_PATH : path + location.hash;
    if (await enter(text, onward)) navigate(onward, { replace: true });
  };
}

export function CodeDoor({ isPrimary }: { isPrimary: boolean }) {
  const [, navigate] = useLocation();
  const enter = useDoor(signIn);
  const isTaken = isSignedIn(useSignal(membership));
  const handOver = async (code: string) =>
    navigate(cardPath(tidyCode(code) || '0'), { replace: true });
  return (
    <Panel title={say(isTaken ? 'next-card' : 'has-code')} icon={IdCard}>
      <FieldForm
        label={say('code')}
        action={say('sign-in')}
        icon={LogIn}
        isCode
        isPrimary={isPrimary}
        onSubmit={isTaken ? handOver : enter}
      />
      <Note>{say(isTaken ? 'next-card-note' : 'sign-in-note')}</Note>
    </Panel>
  );
}

function JoinDoor({ isPrimary }: { isPrimary: boolean }) {
  const { name, member } = profile.get();
  return (
    <Panel title={say('new-here')} icon={Sprout}>
      <FieldForm
        label={say('pick-name')}
        action={say('join')}
        icon={UserPlus}
        initial={member ? '' : name}
        maxLength={LONGEST_NAME}
        isPrimary={isPrimary}
        onSubmit={useDoor(join)}
      />
      <Note>{say('join-note')}</Note>
    </Panel>
  );
}

/** Whose the work on this device is, just now. */
export function Sitter() {
  const learner = useSignal(profile);
  if (!learner.isGuest) return <Member />;
  return (
    <Strip picture={<Portrait learner={learner} />}>
      <p>{say('nobody')}</p>
      <small>{say('nobody-note')}</small>
    </Strip>
  );
}

export function Entrance({ trouble }: { trouble?: string }) {
  const isInvited = !!useCode();
  const wasRefused = useSignal(wasCardRefused);
  const isTaken = isSignedIn(useSignal(membership));
  const [path] = useLocation();
  const expectsCard =
    path === CARD_PATH || wasRefused || learners.get().some((it) => it.member);
  const doors = [
    !isTaken && <JoinDoor key="join" isPrimary={!expectsCard} />,
    <CodeDoor key="code" isPrimary={expectsCard} />,
  ];
  return (
    <Sheet title={say('title')} isWide>
      {(isInvited || !expectsCard) && (
        <Banner
          picture={<Friends />}
          {...say(isInvited ? 'invited' : 'welcome')}
        />
      )}
      <Sitter />
      <Trouble>{trouble || (wasRefused ? say('card-refused') : '')}</Trouble>
      <div className={styles.columns}>
        {expectsCard ? doors.toReversed() : doors}
      </div>
    </Sheet>
  );
}
