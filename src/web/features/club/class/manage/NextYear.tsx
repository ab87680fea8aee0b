import { CalendarArrowUp } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/class-manage';
import type { Named } from '../../../../../club/views.ts';
import { ConfirmButton } from '../../../../club/Confirm.tsx';
import { Register } from '../../../../club/Register.tsx';
import { useAnswer } from '../../../../club/use-answer.ts';
import { call } from '../../../../host/club.ts';
import { Menu } from '../../../../kit/Menu.tsx';
import { Fold } from '../../../../kit/Panel.tsx';
import { classPath } from '../../../../routes.ts';
import type { SectionProps } from '../section.ts';
import { ClassForm } from '../Teaching.tsx';

function Move(props: SectionProps & { first: Named; classes: Named[] }) {
  const { classroom, first, classes } = props;
  const { id: classId, pupils } = classroom;
  const [, navigate] = useLocation();
  const [chosenId, choose] = useState('');
  const [staying, setStaying] = useState<readonly string[]>([]);
  const { id: toClassId, name } =
    classes.find(({ id }) => id === chosenId) ?? first;
  const pupilIds = pupils
    .map(({ id }) => id)
    .filter((id) => !staying.includes(id));

  async function move(): Promise<void> {
    await call('movePupils', { classId, toClassId, pupilIds });
    navigate(classPath(toClassId));
  }

  return (
    <>
      <Menu
        label={say('to-class')}
        options={classes.map(({ id, name }) => [id, name])}
        value={toClassId}
        onChange={choose}
      />
      <Register
        legend={say('who-moves')}
        pupils={pupils}
        absent={staying}
        onChange={setStaying}
      />
      {pupilIds.length > 0 && (
        <ConfirmButton
          {...say('move', { count: pupilIds.length, name })}
          icon={CalendarArrowUp}
          work={move}
        />
      )}
    </>
  );
}

export function NextYear(props: SectionProps) {
  const { answer: lobby, refresh } = useAnswer('lobby', {});
  const classes =
    lobby?.teaching.filter(({ id }) => id !== props.classroom.id) ?? [];
  const [first] = classes;
  return (
    <Fold title={say('next-year')} icon={CalendarArrowUp}>
      <p>{say('next-year-note')}</p>
      {first && <Move {...props} {...{ first, classes }} />}
      {lobby && !first && (
        <>
          <p>{say('needs-class')}</p>
          <ClassForm onMade={refresh} />
        </>
      )}
    </Fold>
  );
}
