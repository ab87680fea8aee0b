import { IdCard, Pencil, UserMinus } from 'lucide-react';
import say from '#words/class';
import {
  faultInPupilName,
  tidyPupilName,
} from '../../../../club/class/roster.ts';
import type { Named } from '../../../../club/views.ts';
import { LONGEST_NAME } from '../../../../learner/learner.ts';
import { ConfirmButton } from '../../../club/Confirm.tsx';
import { FieldForm } from '../../../club/FieldForm.tsx';
import { call } from '../../../host/club.ts';
import { ButtonRow } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import type { SectionProps } from './section.ts';
import { useNewCards } from './use-new-cards.ts';

type Props = SectionProps & { pupil: Named };

function Rename(props: Props & { onDone(): void }) {
  const { classroom, refresh, pupil, onDone } = props;
  const others = classroom.pupils.flatMap(({ id, name }) =>
    id === pupil.id ? [] : name,
  );

  async function rename(text: string): Promise<void> {
    const name = tidyPupilName(text);
    const fault = faultInPupilName(name, others);
    if (fault) throw new Error(fault);
    await call('renamePupil', { pupilId: pupil.id, name });
    await refresh();
    onDone();
  }

  return (
    <FieldForm
      label={say('name')}
      action={say('rename')}
      icon={Pencil}
      initial={pupil.name}
      maxLength={LONGEST_NAME}
      onSubmit={rename}
    />
  );
}

export function PupilDialog(props: Props & { onClose(): void }) {
  const { classroom, refresh, pupil, onClose } = props;
  const { id: pupilId, name } = pupil;
  const showCards = useNewCards(props);
  const card = { classId: classroom.id, pupilIds: [pupilId] };
  return (
    <Dialog title={name} onClose={onClose}>
      {(close) => (
        <>
          <Rename {...props} onDone={close} />
          <ButtonRow>
            <ConfirmButton
              {...say('new-card', { name })}
              icon={IdCard}
              work={() => call('newCards', card).then(showCards)}
            />
            <ConfirmButton
              {...say('remove-pupil', { name })}
              icon={UserMinus}
              work={() => call('removePupil', { pupilId }).then(refresh)}
            />
          </ButtonRow>
        </>
      )}
    </Dialog>
  );
}
