// Who is signed in, and the ways out.

import { KeyRound, LogOut, Trash2, UserCog } from 'lucide-react';
import { useState } from 'react';
import say from '#words/lobby';
import type { Lobby } from '../../../../club/views.ts';
import { isSameName, tidyName } from '../../../../learner/learner.ts';
import { tellRusty } from '../../../../rating/wording.ts';
import { sentences } from '../../../../words/sentences.ts';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { useSignal } from '../../../host/signal.ts';
import { Portrait } from '../../../kit/art/Portrait.tsx';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { NEW_CODE_PATH } from '../../../routes.ts';
import {
  forgetToken,
  keepMembership,
  membership,
} from '../../../storage/membership.ts';
import { profile } from '../../../storage/profile.ts';
import { sync, syncTrouble } from '../../../storage/sync.ts';
import { useShowsRatings } from '../../../storage/use-settings.ts';
import styles from '../Club.module.css';
import { FieldForm } from '../FieldForm.tsx';

/** This device forgets the token even if the club cannot be told. */
async function signOut(): Promise<void> {
  const token = membership.get()?.token;
  await sync().catch(() => undefined);
  await call('signOut', {}).catch(() => undefined);
  forgetToken(token);
}

function Leaving({ onClose }: { onClose(): void }) {
  const { run, isBusy } = useRequest();
  return (
    <Dialog title={say('sign-out-question')} onClose={onClose}>
      {() => (
        <>
          <p>{say('sign-out-warning')}</p>
          <Button
            look="primary"
            icon={LogOut}
            disabled={isBusy}
            onClick={() => run(signOut)}
          >
            {say('sign-out-yes')}
          </Button>
        </>
      )}
    </Dialog>
  );
}

export function Member({ lobby: { me, pupilOf, isRusty } }: { lobby: Lobby }) {
  const hidesRatings = !useShowsRatings();
  const [isLeaving, setLeaving] = useState(false);
  const { run, isBusy } = useRequest();
  const trouble = useSignal(syncTrouble);
  const learner = useSignal(profile);
  const isRated = me.games > 0 && !hidesRatings;
  return (
    <>
      <Strip
        picture={<Portrait learner={learner} />}
        action={
          <Button
            icon={LogOut}
            disabled={isBusy}
            onClick={() => (pupilOf ? run(signOut) : setLeaving(true))}
          >
            {say('sign-out')}
          </Button>
        }
      >
        <p>
          <Marked
            parts={say('you-are', me)}
            as={{ name: <bdi className={styles.name} /> }}
          />
        </p>
        <small>
          {sentences(
            isRated && say('club-rating', me),
            isRated && isRusty && tellRusty(),
            !!pupilOf && say('teacher-sees'),
          )}
        </small>
      </Strip>
      <Trouble>{trouble && sentences(say('unsynced'), trouble)}</Trouble>
      {isLeaving && <Leaving onClose={() => setLeaving(false)} />}
    </>
  );
}

function Deletion({ name, onClose }: { name: string; onClose(): void }) {
  async function remove(typed: string): Promise<void> {
    if (!isSameName(tidyName(typed), name)) throw new Error(say('wrong-name'));
    await sync().catch(() => undefined);
    await call('deleteAccount', {});
    keepMembership(undefined);
  }
  return (
    <Dialog title={say('delete-question')} onClose={onClose}>
      {() => (
        <>
          <p>{say('delete-warning')}</p>
          <FieldForm
            label={say('type-name', { name })}
            action={say('delete')}
            icon={Trash2}
            onSubmit={remove}
          />
        </>
      )}
    </Dialog>
  );
}

export function Account({ lobby: { me, pupilOf } }: { lobby: Lobby }) {
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Fold title={say('account')} icon={UserCog}>
      <p>{pupilOf ? say('card-note') : say('code-note')}</p>
      <ButtonRow>
        {!pupilOf && (
          <LinkButton href={NEW_CODE_PATH} icon={KeyRound}>
            {say('new-code')}
          </LinkButton>
        )}
        <Button look="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          {say('delete-account')}
        </Button>
      </ButtonRow>
      {isDeleting && (
        <Deletion name={me.name} onClose={() => setDeleting(false)} />
      )}
    </Fold>
  );
}
