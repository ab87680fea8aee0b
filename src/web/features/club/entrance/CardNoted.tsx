import { LogOut, Play } from 'lucide-react';
import say from '#words/club';
import member from '#words/member';
import { nameOfLearner } from '../../../../learner/learner.ts';
import { signOut } from '../../../club/sign-out.ts';
import { Portrait } from '../../../kit/art/Portrait.tsx';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import { profile } from '../../../storage/profile.ts';
import styles from '../Club.module.css';
import { CodeDoor } from './Entrance.tsx';

/** For a card that has come while the club is away. */
export function CardNoted() {
  const learner = profile.get();
  const words = learner.member?.id ? 'card-known' : 'card-noted';
  return (
    <>
      <Empty
        picture={<Portrait learner={learner} />}
        {...say(words, { name: nameOfLearner(learner) })}
        isPage
      >
        <LinkButton href="/" look="primary" icon={Play}>
          {say('start')}
        </LinkButton>
        <Button icon={LogOut} onClick={signOut}>
          {member('sign-out')}
        </Button>
      </Empty>
      <div className={styles.aside}>
        <CodeDoor isPrimary={false} />
      </div>
    </>
  );
}
