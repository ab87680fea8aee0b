import { Plus, UserPlus } from 'lucide-react';
import { type FormEvent, useId, useState } from 'react';
import say from '#words/class';
import { readRoster } from '../../../../club/class/roster.ts';
import { LIMITS } from '../../../../club/limits.ts';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { Button } from '../../../kit/Button.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Fold, Panel } from '../../../kit/Panel.tsx';
import club from '../Club.module.css';
import type { SectionProps } from './section.ts';
import { useNewCards } from './use-new-cards.ts';

export function AddPupils(props: SectionProps) {
  const { id: classId, pupils } = props.classroom;
  const id = useId();
  const [text, setText] = useState('');
  // A name half typed may look like a repeat, so faults wait for the button.
  const [isTried, setTried] = useState(false);
  const { isBusy, trouble, run } = useRequest();
  const showCards = useNewCards(props);
  const { names, faults } = readRoster(
    text,
    pupils.map(({ name }) => name),
  );
  const told = names.length > 0 ? faults : [say('no-names')];

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(told.length > 0);
    if (told.length > 0) return;
    void run(async () => {
      const made = await call('addPupils', { classId, names: [...names] });
      setText('');
      await showCards(made);
    });
  }

  const Box = pupils.length > 0 ? Fold : Panel;
  return (
    <Box title={say('add-pupils')} icon={UserPlus}>
      <form className={club.stack} data-tight onSubmit={submit}>
        <label htmlFor={id}>{say('names')}</label>
        <Note id={`${id}-note`}>
          {say('names-note', { most: LIMITS.pupilsPerClass })}
        </Note>
        <textarea
          id={id}
          aria-describedby={`${id}-note`}
          rows={pupils.length > 0 ? 3 : 8}
          value={text}
          onChange={({ target }) => setText(target.value)}
          autoCapitalize="words"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
        />
        <Trouble>{(isTried && told.join(' ')) || trouble}</Trouble>
        <Button type="submit" look="primary" icon={Plus} disabled={isBusy}>
          {names.length > 0
            ? say('add-so-many', { count: names.length })
            : say('add-pupils')}
        </Button>
      </form>
    </Box>
  );
}
