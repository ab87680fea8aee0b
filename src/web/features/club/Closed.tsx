// Why there is no club to enter, and what to do about it.

import {
  RotateCw,
  Sparkles,
  Swords,
  Terminal,
  Trophy,
  WifiOff,
} from 'lucide-react';
import { Suspense } from 'react';
import say from '#words/club';
import { isPupil } from '../../../records/presence.ts';
import FromTeacher from '../../club/FromTeacher.tsx';
import type { ClubStatus } from '../../host/club.ts';
import { reloadUpdated } from '../../host/offline.ts';
import { useSignal } from '../../host/signal.ts';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { Marked } from '../../kit/Marked.tsx';
import { Fold } from '../../kit/Panel.tsx';
import { NEW_GAME_PATH, TOURNAMENTS_PATH } from '../../routes.ts';
import { profile } from '../../storage/profile.ts';
import styles from './Club.module.css';
import { CodeDoor, Sitter } from './entrance/Entrance.tsx';
import { Friends } from './Friends.tsx';

const SERVE = 'adoube serve';

const PICTURES = {
  off: <Friends />,
  none: <Friends />,
  unreachable: <WifiOff />,
  outdated: <Sparkles />,
};

function HowToOpen() {
  return (
    <Fold title={say('how-to-open')} icon={Terminal}>
      <p>{say('how-to-start')}</p>
      <code className={styles.command}>{`${SERVE} --host 0.0.0.0`}</code>
      <p>
        <Marked parts={say('how-to-join', { command: `${SERVE} --club` })} />
      </p>
    </Fold>
  );
}

export function Closed(props: { why: Exclude<ClubStatus['status'], 'on'> }) {
  const { why } = props;
  const hasNoClub = why === 'off' || why === 'none';
  const hasHomework = isPupil(useSignal(profile)) && why === 'unreachable';
  return (
    <>
      <Empty picture={PICTURES[why]} {...say(why)} isPage>
        {why === 'outdated' ? (
          <Button look="primary" icon={RotateCw} onClick={reloadUpdated}>
            {say('reload')}
          </Button>
        ) : (
          <LinkButton href={NEW_GAME_PATH} look="primary" icon={Swords}>
            {say('play-here')}
          </LinkButton>
        )}
        {hasNoClub && (
          <LinkButton href={TOURNAMENTS_PATH} icon={Trophy}>
            {say('run-tournament')}
          </LinkButton>
        )}
      </Empty>
      <div className={styles.aside}>
        <Sitter />
        <Suspense>{hasHomework && <FromTeacher />}</Suspense>
        {why === 'unreachable' && <CodeDoor isPrimary={false} />}
        {hasNoClub && <HowToOpen />}
      </div>
    </>
  );
}
