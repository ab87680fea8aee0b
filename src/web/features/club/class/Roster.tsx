import { IdCard, Users } from 'lucide-react';
import { useState } from 'react';
import say from '#words/class';
import { ConfirmButton } from '../../../club/Confirm.tsx';
import styles from '../../../club/Register.module.css';
import { call } from '../../../host/club.ts';
import { Meter } from '../../../kit/Meter.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { AddPupils } from './AddPupils.tsx';
import { Named } from './Named.tsx';
import { PupilDialog } from './PupilDialog.tsx';
import type { SectionProps } from './section.ts';
import { useNewCards } from './use-new-cards.ts';

function NewCards(props: SectionProps) {
  const { id: classId, pupils } = props.classroom;
  const showCards = useNewCards(props);
  const asked = { classId, pupilIds: pupils.map(({ id }) => id) };
  return (
    <ConfirmButton
      {...say('new-cards', { count: pupils.length })}
      icon={IdCard}
      work={() => call('newCards', asked).then(showCards)}
    />
  );
}

function Pupils(props: SectionProps) {
  const { pupils } = props.classroom;
  const [chosenId, choose] = useState<string>();
  const chosen = pupils.find(({ id }) => id === chosenId);
  const inside = pupils.filter(({ isSignedIn }) => isSignedIn);
  return (
    <Panel title={say('pupils', { count: pupils.length })} icon={Users}>
      <Meter done={inside.length} of={pupils.length} />
      <Note>{say('roster-note', { count: inside.length })}</Note>
      <ul className={styles.pupils}>
        {pupils.map(({ id, name, isSignedIn }) => (
          <li key={id}>
            <button
              type="button"
              className={styles.pupil}
              onClick={() => choose(id)}
            >
              <Named name={name}>
                <bdi>{name}</bdi>{' '}
                <small data-done={isSignedIn || undefined}>
                  {isSignedIn ? say('signed-in') : say('not-signed-in')}
                </small>
              </Named>
            </button>
          </li>
        ))}
      </ul>
      <div>
        <NewCards {...props} />
      </div>
      {chosen && (
        <PupilDialog
          {...props}
          pupil={chosen}
          onClose={() => choose(undefined)}
        />
      )}
    </Panel>
  );
}

export function Roster(props: SectionProps) {
  return (
    <>
      {props.classroom.pupils.length > 0 && <Pupils {...props} />}
      <AddPupils {...props} />
    </>
  );
}
