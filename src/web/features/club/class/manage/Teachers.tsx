import {
  Crown,
  GraduationCap,
  LogOut,
  UserMinus,
  UserPlus,
  X,
} from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/class-manage';
import type { Answers } from '../../../../../club/answers.ts';
import type { Teachers as View } from '../../../../../club/calls/teachers.ts';
import type { Named } from '../../../../../club/views.ts';
import { tellDate } from '../../../../../words/dates.ts';
import { ConfirmButton } from '../../../../club/Confirm.tsx';
import { Trouble, useRequest } from '../../../../club/Request.tsx';
import { call } from '../../../../host/club.ts';
import { Button, ButtonRow } from '../../../../kit/Button.tsx';
import { CopyField } from '../../../../kit/CopyField.tsx';
import { Initial } from '../../../../kit/Initial.tsx';
import { Note } from '../../../../kit/Note.tsx';
import { Panel } from '../../../../kit/Panel.tsx';
import { Strip } from '../../../../kit/Strip.tsx';
import { CLUB_PATH } from '../../../../routes.ts';
import { Code } from '../../entrance/Code.tsx';
import { useVisit } from '../../visit.ts';
import { colleaguePath } from '../section.ts';

interface Props {
  classroom: Named;
  teachers: View;
  refresh(): Promise<void>;
}

function Invite({ classroom, teachers: { inviteEndsAt }, refresh }: Props) {
  const { addressOf } = useVisit();
  const [made, setMade] = useState<Answers['inviteTeacher']>();
  const { run, trouble } = useRequest();
  const asked = { classId: classroom.id };
  const invite = () => call('inviteTeacher', asked).then(setMade).then(refresh);
  const uninvite = () => call('uninviteTeacher', asked).then(refresh);
  const day = inviteEndsAt && tellDate(inviteEndsAt, 'near');
  const code = made?.endsAt === inviteEndsAt && made.code;
  return (
    <>
      {day && !code && <p>{say('invitation-open', { day })}</p>}
      {day && code && (
        <>
          <p role="status">{say('how-to-accept')}</p>
          <Code code={code} />
          <CopyField
            label={say('invitation-link')}
            text={addressOf(colleaguePath(code))}
          />
          <Note>{say('invitation-lasts', { day })}</Note>
        </>
      )}
      <Trouble>{trouble}</Trouble>
      <ButtonRow>
        {!code && (
          <Button look="primary" icon={UserPlus} onClick={() => run(invite)}>
            {say('invite', { isOpen: !!day })}
          </Button>
        )}
        {day && (
          <Button icon={X} onClick={() => run(uninvite)}>
            {say('uninvite')}
          </Button>
        )}
      </ButtonRow>
    </>
  );
}

function OwnersChoices({
  classroom,
  refresh,
  teacher,
}: Props & { teacher: Named }) {
  const asked = { classId: classroom.id, teacherId: teacher.id };
  return (
    <ButtonRow>
      <ConfirmButton
        {...say('hand-over', teacher)}
        icon={Crown}
        work={() => call('handOverClass', asked).then(refresh)}
      />
      <ConfirmButton
        {...say('remove', teacher)}
        icon={UserMinus}
        work={() => call('removeTeacher', asked).then(refresh)}
      />
    </ButtonRow>
  );
}

function Leave({ classroom }: Props) {
  const [, navigate] = useLocation();
  async function leave(): Promise<void> {
    await call('leaveClass', { classId: classroom.id });
    navigate(CLUB_PATH, { replace: true });
  }
  return (
    <ConfirmButton {...say('leave', classroom)} icon={LogOut} work={leave} />
  );
}

export function Teachers(props: Props) {
  const { memberId } = useVisit();
  const { owner, colleagues } = props.teachers;
  const isOwner = owner.id === memberId;
  function actionOn(teacher: Named) {
    if (teacher === owner) return undefined;
    if (isOwner) return <OwnersChoices {...props} teacher={teacher} />;
    return teacher.id === memberId && <Leave {...props} />;
  }
  return (
    <Panel title={say('teachers')} icon={GraduationCap}>
      {[owner, ...colleagues].map((it) => (
        <Strip
          key={it.id}
          picture={<Initial name={it.name} />}
          action={actionOn(it)}
        >
          <h3>
            <bdi>{it.name}</bdi>
          </h3>
          <p>
            {say(it === owner ? 'owner' : 'colleague', {
              isMe: it.id === memberId,
            })}
          </p>
        </Strip>
      ))}
      <Note>{say('teachers-note')}</Note>
      {isOwner && <Invite {...props} />}
    </Panel>
  );
}
