import { Check, Swords } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/review';
import { FootRow } from '../../exercise/Foot.tsx';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { Onward } from '../../kit/Onward.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { NEW_GAME_PATH } from '../../routes.ts';
import { saveReview } from '../../storage/reviews.ts';
import styles from './Review.module.css';

interface Props {
  id: string;
  lesson: string;
  onChange(lesson: string): void;
  /** Over its buttons. */
  children: ReactNode;
}

/** It starts as the coach's suggestion, and may be put in the learner's words. */
export function LessonForm({ id, lesson, onChange, children }: Props) {
  const [, navigate] = useLocation();
  const [state, setState] = useState<'saved' | 'failed'>();

  function save(event: FormEvent): void {
    event.preventDefault();
    saveReview(id, { lesson: lesson.trim() }).then(
      () => setState('saved'),
      () => setState('failed'),
    );
  }

  return (
    <form className={styles.lesson} onSubmit={save}>
      <textarea
        aria-label={say('my-lesson')}
        rows={2}
        maxLength={300}
        value={lesson}
        onChange={({ target }) => {
          onChange(target.value);
          setState(undefined);
        }}
      />
      <p role="status">{state === 'saved' && say('lesson-saved')}</p>
      {state === 'failed' && <StorageWarning hasFailed />}
      {children}
      <FootRow>
        {state === 'saved' ? (
          <>
            <Onward onClick={() => navigate('/')}>{say('what-next')}</Onward>
            <LinkButton icon={Swords} href={NEW_GAME_PATH}>
              {say('play-again')}
            </LinkButton>
          </>
        ) : (
          <Button type="submit" look="primary" icon={Check}>
            {say('save-lesson')}
          </Button>
        )}
      </FootRow>
    </form>
  );
}
