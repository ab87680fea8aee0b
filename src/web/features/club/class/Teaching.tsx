import { GraduationCap, Library, Plus } from 'lucide-react';
import { type FormEvent, useId, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/lobby';
import sets from '#words/sets';
import { LIMITS } from '../../../../club/limits.ts';
import type { Named } from '../../../../club/views.ts';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { call } from '../../../host/club.ts';
import { Banner } from '../../../kit/Banner.tsx';
import { Button, LinkButton } from '../../../kit/Button.tsx';
import { Marked } from '../../../kit/Marked.tsx';
import { Note } from '../../../kit/Note.tsx';
import { Fold } from '../../../kit/Panel.tsx';
import { classPath, TEACH_PATH } from '../../../routes.ts';
import club from '../Club.module.css';
import { Friends } from '../Friends.tsx';

export function ClassForm({ onMade }: { onMade(id: string): unknown }) {
  const id = useId();
  const [name, setName] = useState('');
  const [key, setKey] = useState('');
  const { isBusy, trouble, run } = useRequest();

  function submit(event: FormEvent): void {
    event.preventDefault();
    void run(async () => {
      const { classId } = await call('makeClass', { key, name });
      await onMade(classId);
    });
  }

  return (
    <form className={club.stack} data-tight onSubmit={submit}>
      <label htmlFor={`${id}-name`}>{say('class-name')}</label>
      <input
        id={`${id}-name`}
        value={name}
        onChange={({ target }) => setName(target.value)}
        required
        maxLength={LIMITS.classNameLetters}
        autoComplete="off"
      />
      <label htmlFor={`${id}-key`}>{say('teacher-key')}</label>
      <input
        id={`${id}-key`}
        aria-describedby={`${id}-note`}
        value={key}
        onChange={({ target }) => setKey(target.value)}
        required
        maxLength={64}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
      />
      <Note id={`${id}-note`}>
        <Marked
          parts={say('teacher-key-note', { command: 'adoube teacher-key' })}
        />
      </Note>
      <Trouble>{trouble}</Trouble>
      <Button type="submit" look="primary" icon={Plus} disabled={isBusy}>
        {say('make-class')}
      </Button>
    </form>
  );
}

export function NewClass({ isFirst }: { isFirst: boolean }) {
  const [, navigate] = useLocation();
  return (
    <Fold
      title={say(isFirst ? 'first-class' : 'another-class')}
      icon={GraduationCap}
    >
      <ClassForm onMade={(id) => navigate(classPath(id))} />
    </Fold>
  );
}

export function Teaching({ classes }: { classes: readonly Named[] }) {
  return (
    <Banner picture={<Friends />} {...say('teaching')}>
      {classes.map(({ id, name }, i) => (
        <LinkButton
          key={id}
          href={classPath(id)}
          look={i === 0 ? 'primary' : undefined}
          icon={GraduationCap}
        >
          {name}
        </LinkButton>
      ))}
      <LinkButton href={TEACH_PATH} icon={Library}>
        {sets('your-sets')}
      </LinkButton>
    </Banner>
  );
}
