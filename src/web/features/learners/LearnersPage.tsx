// The people who share this device.

import { Trash2 } from 'lucide-react';
import { use, useRef, useState } from 'react';
import say from '#words/learners';
import { nameOfLearner } from '../../../learner/learner.ts';
import type { Profile } from '../../../records/kinds.ts';
import { useSignal } from '../../host/signal.ts';
import {
  Button,
  ButtonRow,
  IconButton,
  LinkButton,
} from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { addLearner, removeLearner } from '../../storage/learners.ts';
import {
  learners,
  profile,
  profileLoaded,
  rename,
  switchTo,
} from '../../storage/profile.ts';
import styles from './Learners.module.css';
import { NameForm } from './NameForm.tsx';

function Removal({ learner, onClose }: { learner: Profile; onClose(): void }) {
  const { title, text } = say('removal', { name: nameOfLearner(learner) });
  const [hasFailed, setFailed] = useState(false);
  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => (
        <>
          <p>{text}</p>
          {hasFailed && <p role="alert">{say('not-removed')}</p>}
          <ButtonRow>
            <LinkButton href="/games">{say('back-up-first')}</LinkButton>
            <Button
              look="danger"
              onClick={() =>
                removeLearner(learner.id).then(close, () => setFailed(true))
              }
            >
              {say('remove-for-good')}
            </Button>
          </ButtonRow>
        </>
      )}
    </Dialog>
  );
}

function Others({ others }: { others: readonly Profile[] }) {
  const [leaving, setLeaving] = useState<Profile>();
  return (
    <>
      {others.length > 0 && (
        <Panel title={say('change-to')}>
          <ul className={styles.others}>
            {others.map((learner) => (
              <li key={learner.id}>
                <Button onClick={() => switchTo(learner.id)}>
                  {nameOfLearner(learner)}
                </Button>
                <IconButton
                  icon={Trash2}
                  label={say('remove', { name: nameOfLearner(learner) })}
                  onClick={() => setLeaving(learner)}
                />
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {leaving && (
        <Removal learner={leaving} onClose={() => setLeaving(undefined)} />
      )}
    </>
  );
}

function Newcomer({ taken }: { taken: readonly string[] }) {
  // The form stays until the page has reloaded, and may be sent again.
  const adding = useRef<Promise<void>>(undefined);

  async function add(name: string): Promise<string> {
    try {
      adding.current ??= addLearner(name).then(switchTo);
      await adding.current;
      return say('hello', { name });
    } catch {
      adding.current = undefined;
      return say('not-added');
    }
  }

  return (
    <Panel title={say('someone-new')}>
      <NameForm
        label={say('their-name')}
        action={say('add')}
        taken={taken}
        onName={add}
      />
    </Panel>
  );
}

export default function LearnersPage() {
  use(profileLoaded);
  const [current, everyone] = [useSignal(profile), useSignal(learners)];
  const others = everyone
    .filter(({ id }) => id !== current.id)
    .sort((a, b) => nameOfLearner(a).localeCompare(nameOfLearner(b)));
  return (
    <Sheet title={say('title')}>
      <p>{say('about')}</p>
      <StorageWarning />
      <Others others={others} />
      <Panel title={say('you')}>
        <NameForm
          label={say('your-name')}
          action={say('save')}
          initial={current.name}
          taken={others.map(nameOfLearner)}
          onName={(name) => {
            rename(name);
            return say('hello', { name });
          }}
        />
      </Panel>
      <Newcomer taken={everyone.map(nameOfLearner)} />
    </Sheet>
  );
}
