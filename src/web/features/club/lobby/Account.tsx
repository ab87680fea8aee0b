// What the lobby says of the member, and their account.

import { Hand, KeyRound, Trash2, Undo2, UserCog } from 'lucide-react';
import { useEffect, useState } from 'react';
import say from '#words/lobby';
import type { Lobby } from '../../../../club/views.ts';
import { tellRusty } from '../../../../rating/wording.ts';
import { isSameName } from '../../../../text/names.ts';
import { sentences } from '../../../../words/sentences.ts';
import { ConfirmButton } from '../../../club/Confirm.tsx';
import { heed } from '../../../club/errands.ts';
import { FieldForm } from '../../../club/FieldForm.tsx';
import { Member } from '../../../club/Member.tsx';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { SyncTrouble } from '../../../club/SyncTrouble.tsx';
import { call } from '../../../host/club.ts';
import { Button, ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { NEW_CODE_PATH } from '../../../routes.ts';
import { forgetToken, membership } from '../../../storage/membership.ts';
import { sync } from '../../../storage/sync.ts';
import { useShowsRatings } from '../../../storage/use-settings.ts';

interface Props {
  lobby: Lobby;
  refresh(): Promise<void>;
}

/** It is there before the club has answered, and if it never does. */
export function Greeting({ lobby }: { lobby: Lobby | undefined }) {
  const rated = useShowsRatings() && !!lobby?.me.games && lobby;
  useEffect(() => void (lobby && heed(lobby).catch(() => undefined)), [lobby]);
  return (
    <>
      <Member name={lobby?.me.name}>
        {sentences(
          rated && say('club-rating', rated.me),
          rated && !!rated.isRusty && tellRusty(),
          !!lobby?.pupilOf && say('teacher-sees'),
        )}
      </Member>
      <SyncTrouble />
    </>
  );
}

const askToLeave = (isAsking: boolean, refresh: Props['refresh']) =>
  call('askToLeave', { isAsking }).then(refresh);

/** What has come of a pupil's asking to be deleted. */
function Leaving({ lobby: { pupilOf }, refresh }: Props) {
  const { run, trouble, isBusy } = useRequest();
  if (!pupilOf?.leaving) return null;
  const { text, action } = say(`leaving-${pupilOf.leaving}`);
  return (
    <Strip
      picture={<Hand />}
      action={
        <Button
          icon={pupilOf.leaving === 'asked' ? Undo2 : undefined}
          disabled={isBusy}
          onClick={() => run(() => askToLeave(false, refresh))}
        >
          {action}
        </Button>
      }
    >
      <p role="status">{text}</p>
      <Trouble>{trouble}</Trouble>
    </Strip>
  );
}

function Deletion({ name, onClose }: { name: string; onClose(): void }) {
  async function remove(typed: string): Promise<void> {
    if (!isSameName(typed, name)) throw new Error(say('wrong-name'));
    const token = membership.get()?.token;
    await sync().catch(() => undefined);
    await call('deleteAccount', {}, token);
    forgetToken(token);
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

function OwnAccount({ name }: { name: string }) {
  const [isDeleting, setDeleting] = useState(false);
  return (
    <>
      <p>{say('code-note')}</p>
      <ButtonRow>
        <LinkButton href={NEW_CODE_PATH} icon={KeyRound}>
          {say('new-code')}
        </LinkButton>
        <Button look="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          {say('delete-account')}
        </Button>
      </ButtonRow>
      {isDeleting && (
        <Deletion name={name} onClose={() => setDeleting(false)} />
      )}
    </>
  );
}

export function Account(props: Props) {
  const { me, pupilOf } = props.lobby;
  return (
    <>
      <Leaving {...props} />
      <Fold title={say('account')} icon={UserCog}>
        {pupilOf ? <p>{say('card-note')}</p> : <OwnAccount name={me.name} />}
        {pupilOf && pupilOf.leaving !== 'asked' && (
          <ConfirmButton
            {...say('ask-to-leave')}
            icon={Hand}
            work={() => askToLeave(true, props.refresh)}
          />
        )}
      </Fold>
    </>
  );
}
