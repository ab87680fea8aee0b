// Members who have signed out. Their work is here, and their card opens it.
import { DoorOpen, IdCard, Lock } from 'lucide-react';
import { useState } from 'react';
import say from '#words/learners';
import { nameOfLearner } from '../../../learner/learner.ts';
import { isOwnDevice } from '../../../records/binding.ts';
import type { Profile } from '../../../records/kinds.ts';
import { isPupil } from '../../../records/presence.ts';
import { Button, ButtonRow, LinkButton } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { CARD_PATH } from '../../routes.ts';
import { membershipOf } from '../../storage/kept-membership.ts';
import { keepMembership } from '../../storage/membership.ts';
import { learners, switchTo } from '../../storage/profile.ts';
import styles from './Learners.module.css';
import { LearnerSeat } from './Seat.tsx';

/** Nobody may lose their own games with their code, or with the club. */
function reopen({ id, member }: Profile): void {
  keepMembership({ id: member?.id, ...membershipOf(id), isOut: false }, id);
  switchTo(id);
}

function Locked({ learner, onClose }: { learner: Profile; onClose(): void }) {
  const name = nameOfLearner(learner);
  const { isEnded } = membershipOf(learner.id) ?? {};
  const key = isPupil(learner) ? 'needs-card' : 'needs-code';
  const mayReopen = isOwnDevice(learners.get(), isEnded);
  return (
    <Dialog title={say('has-signed-out', { name })} onClose={onClose}>
      {() => (
        <>
          <p>{say(isEnded ? 'ended' : key)}</p>
          {mayReopen && <p>{say('own-device')}</p>}
          <ButtonRow>
            <LinkButton href={CARD_PATH} look="primary" icon={IdCard}>
              {say('sign-in')}
            </LinkButton>
            {mayReopen && (
              <Button icon={DoorOpen} onClick={() => reopen(learner)}>
                {say('reopen')}
              </Button>
            )}
          </ButtonRow>
        </>
      )}
    </Dialog>
  );
}

export function SignedOut({ members }: { members: readonly Profile[] }) {
  const [chosen, choose] = useState<Profile>();
  return (
    <Panel title={say('signed-out')} icon={Lock}>
      <ul className={styles.seats} data-small>
        {members.map((it) => (
          <LearnerSeat key={it.id} learner={it} onClick={() => choose(it)} />
        ))}
      </ul>
      {chosen && <Locked learner={chosen} onClose={() => choose(undefined)} />}
    </Panel>
  );
}
