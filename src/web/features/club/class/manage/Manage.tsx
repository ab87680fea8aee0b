// What is done to a class once in a year: its teachers, its name and its end.
import { Pencil, Trash2 } from 'lucide-react';
import { useLocation } from 'wouter';
import say from '#words/class-manage';
import { LIMITS } from '../../../../../club/limits.ts';
import { ConfirmButton } from '../../../../club/Confirm.tsx';
import { FieldForm } from '../../../../club/FieldForm.tsx';
import { useAnswer } from '../../../../club/use-answer.ts';
import { call } from '../../../../host/club.ts';
import { Fold } from '../../../../kit/Panel.tsx';
import { CLUB_PATH } from '../../../../routes.ts';
import { useVisit } from '../../visit.ts';
import type { SectionProps } from '../section.ts';
import { NextYear } from './NextYear.tsx';
import { Teachers } from './Teachers.tsx';

function Rename({ classroom: { id: classId, name }, refresh }: SectionProps) {
  return (
    <Fold key={name} title={say('rename-fold')} icon={Pencil}>
      <FieldForm
        label={say('class-name')}
        action={say('rename')}
        icon={Pencil}
        initial={name}
        maxLength={LIMITS.classNameLetters}
        onSubmit={(name) =>
          call('renameClass', { classId, name }).then(refresh)
        }
      />
    </Fold>
  );
}

function Deletion({ classroom: { id, name } }: SectionProps) {
  const [, navigate] = useLocation();
  async function deleteClass(): Promise<void> {
    await call('deleteClass', { classId: id });
    navigate(CLUB_PATH, { replace: true });
  }
  return (
    <Fold title={say('delete-class-fold')} icon={Trash2}>
      <p>{say('delete-class-note')}</p>
      <ConfirmButton
        {...say('delete-class', { name })}
        icon={Trash2}
        work={deleteClass}
      />
    </Fold>
  );
}

export default function Manage(props: SectionProps) {
  const { classroom } = props;
  const { memberId } = useVisit();
  const { answer: teachers, refresh } = useAnswer('teachers', {
    classId: classroom.id,
  });
  if (!teachers) return null;
  const isOwner = teachers.owner.id === memberId;
  return (
    <>
      <Teachers {...{ classroom, teachers, refresh }} />
      <Rename {...props} />
      {isOwner && classroom.pupils.length > 0 && <NextYear {...props} />}
      {isOwner && <Deletion {...props} />}
    </>
  );
}
