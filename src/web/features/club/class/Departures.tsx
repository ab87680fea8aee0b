// Pupils who ask to be deleted, and those who have gone.

import { ArrowRight, Check, Hand, Trash2, UserMinus } from 'lucide-react';
import { useState } from 'react';
import say from '#words/departures';
import type { Lobby, Named, Notice } from '../../../../club/views.ts';
import { Confirm } from '../../../club/Confirm.tsx';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { classPath } from '../../../routes.ts';
import type { SectionProps } from './section.ts';

function Leaver({ pupil, refresh }: SectionProps & { pupil: Named }) {
  const { run, trouble, isBusy } = useRequest();
  const [isAsking, setAsking] = useState(false);
  const { label, ...question } = say('confirm', pupil);
  const answer = (how: 'confirmLeaving' | 'declineLeaving') =>
    call(how, { pupilId: pupil.id }).then(refresh);
  const buttons = (
    <>
      <Button
        icon={Check}
        disabled={isBusy}
        onClick={() => run(() => answer('declineLeaving'))}
      >
        {say('decline', pupil)}
      </Button>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {label}
      </Button>
    </>
  );
  return (
    <>
      <Strip picture={<Hand />} action={buttons} isUrgent>
        <p role="status">{say('asks', pupil)}</p>
        <Trouble>{trouble}</Trouble>
      </Strip>
      {/* Inside the strip, it would take the strip's white ink. */}
      {isAsking && (
        <Confirm
          {...question}
          icon={Trash2}
          work={() => answer('confirmLeaving')}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Gone({ classroom, refresh, how }: SectionProps & Pick<Notice, 'how'>) {
  const { run, trouble, isBusy } = useRequest();
  const gone = classroom.notices.filter((it) => it.how === how);
  if (gone.length === 0) return null;
  const asked = { classId: classroom.id, pupilIds: gone.map(({ id }) => id) };
  const dismiss = () => call('dismissNotices', asked).then(refresh);
  return (
    <Strip
      picture={<UserMinus />}
      action={
        <Button icon={Check} disabled={isBusy} onClick={() => run(dismiss)}>
          {say('dismiss')}
        </Button>
      }
    >
      <p role="status">{say(how, { names: gone.map(({ name }) => name) })}</p>
      <small>{say('results-stay')}</small>
      <Trouble>{trouble}</Trouble>
    </Strip>
  );
}

/** On the class's page. */
export function Departures(props: SectionProps) {
  return (
    <>
      {props.classroom.leavers.map((pupil) => (
        <Leaver key={pupil.id} {...props} pupil={pupil} />
      ))}
      <Gone {...props} how="left" />
      <Gone {...props} how="removed" />
    </>
  );
}

/** In the teacher's lobby. */
export function DepartureFlags({ lobby }: { lobby: Lobby }) {
  return lobby.teaching
    .filter(({ id }) => lobby.needAttention.includes(id))
    .map((it) => (
      <Strip
        key={it.id}
        picture={<UserMinus />}
        action={
          <LinkButton href={classPath(it.id)} icon={ArrowRight}>
            {say('see-who')}
          </LinkButton>
        }
      >
        {say('flag', it)}
      </Strip>
    ));
}
