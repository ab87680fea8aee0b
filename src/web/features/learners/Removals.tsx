import { Download, Trash2 } from 'lucide-react';
import { useCallback, useState } from 'react';
import say from '#words/learners';
import { nameOfLearner } from '../../../learner/learner.ts';
import type { Profile } from '../../../records/kinds.ts';
import { sentences } from '../../../words/sentences.ts';
import { Portrait } from '../../kit/art/Portrait.tsx';
import {
  Button,
  ButtonRow,
  IconButton,
  LinkButton,
} from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Fold } from '../../kit/Panel.tsx';
import { useLoaded } from '../../kit/use-loaded.ts';
import { countOwnedBy, removeLearner } from '../../storage/learners.ts';
import { hasUnsent } from '../../storage/sync/send.ts';
import styles from './Learners.module.css';
import { Who } from './Seat.tsx';

function Removal({ learner, onClose }: { learner: Profile; onClose(): void }) {
  const { title, text } = say('removal', { name: nameOfLearner(learner) });
  const count = useLoaded(
    useCallback(() => countOwnedBy(learner.id, 'sets'), [learner.id]),
  );
  const tournaments = useLoaded(
    useCallback(() => countOwnedBy(learner.id, 'tournaments'), [learner.id]),
  );
  const [hasFailed, setFailed] = useState(false);
  const isUnsent = useLoaded(
    useCallback(
      async () => !!learner.member && hasUnsent(learner.id).catch(() => false),
      [learner],
    ),
  );
  if (count === undefined || isUnsent === undefined) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => (
        <>
          <p className={styles.leaver}>
            <Portrait learner={learner} />
            {sentences(
              text,
              say(learner.member ? 'club-keeps' : 'only-backup'),
            )}
          </p>
          {count > 0 && <strong>{say('sets-go-too', { count })}</strong>}
          {!!tournaments && (
            <strong>{say('tournaments-go-too', { count: tournaments })}</strong>
          )}
          {isUnsent && <strong>{say('unsent')}</strong>}
          {hasFailed && <p role="alert">{say('not-removed')}</p>}
          <ButtonRow>
            <LinkButton href="/games" icon={Download}>
              {say('back-up-first')}
            </LinkButton>
            <Button
              look="danger"
              icon={Trash2}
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

/** Folded away, out of reach of a child who is looking for their picture. */
export function Removals({ others }: { others: readonly Profile[] }) {
  const [leaving, setLeaving] = useState<Profile>();
  return (
    <Fold title={say('remove-someone')} icon={Trash2}>
      {others.map((learner) => (
        <p key={learner.id} className={styles.leaver}>
          <Portrait learner={learner} />
          <Who learner={learner} />
          <IconButton
            icon={Trash2}
            label={say('remove', { name: nameOfLearner(learner) })}
            onClick={() => setLeaving(learner)}
          />
        </p>
      ))}
      {leaving && (
        <Removal learner={leaving} onClose={() => setLeaving(undefined)} />
      )}
    </Fold>
  );
}
