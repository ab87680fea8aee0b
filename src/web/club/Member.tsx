// Who is signed in, and the way out.
import { LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import say from '#words/member';
import { nameOfLearner } from '../../learner/learner.ts';
import { isPupil } from '../../records/presence.ts';
import { useSignal } from '../host/signal.ts';
import { Portrait } from '../kit/art/Portrait.tsx';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Marked } from '../kit/Marked.tsx';
import { Strip } from '../kit/Strip.tsx';
import { membership } from '../storage/membership.ts';
import { profile } from '../storage/profile.ts';
import styles from './Member.module.css';
import { isSignedIn, signOut } from './sign-out.ts';

/** A pupil has a card in their hand. Anyone else may have lost their code. */
function SignOut({ asksFirst }: { asksFirst: boolean }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        icon={LogOut}
        onClick={asksFirst ? () => setAsking(true) : signOut}
      >
        {say('sign-out')}
      </Button>
      {isAsking && (
        <Dialog
          title={say('sign-out-question')}
          onClose={() => setAsking(false)}
        >
          {() => (
            <>
              <p>{say('sign-out-warning')}</p>
              <Button look="primary" icon={LogOut} onClick={signOut}>
                {say('sign-out-yes')}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

interface Props {
  /** As the club has it. */
  name?: string | undefined;
  /** In small print. */
  children?: ReactNode;
}

/** Nothing, for a learner who has never been a member. */
export function Member(props: Props) {
  const learner = useSignal(profile);
  const kept = useSignal(membership);
  if (!learner.member && !kept) return null;
  const { name = nameOfLearner(learner), children } = props;
  const isIn = isSignedIn(kept);
  return (
    <Strip
      picture={<Portrait learner={learner} />}
      action={<SignOut asksFirst={isIn && !isPupil(learner)} />}
    >
      <p>
        <Marked
          parts={say(isIn ? 'you-are' : 'not-you', { name })}
          as={{ name: <bdi className={styles.name} /> }}
        />
      </p>
      <small>{children}</small>
    </Strip>
  );
}
