import { type FormEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { NEW_GAME_PATH } from '../play/new-game.ts';
import { saveReview } from '../storage/reviews.ts';
import { StorageWarning } from '../storage/StorageWarning.tsx';
import { Button, ButtonRow, LinkButton } from '../ui/Button.tsx';
import { Onward } from '../ui/Onward.tsx';
import styles from './Review.module.css';

interface Props {
  id: string;
  lesson: string;
  onChange(lesson: string): void;
}

/** It starts as the coach's suggestion, and may be put in the learner's words. */
export function Lesson({ id, lesson, onChange }: Props) {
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
    <form className={styles.stack} onSubmit={save}>
      <textarea
        aria-label="My lesson"
        rows={2}
        maxLength={300}
        value={lesson}
        onChange={({ target }) => {
          onChange(target.value);
          setState(undefined);
        }}
      />
      <p role="status">{state === 'saved' && 'Saved with this game.'}</p>
      {state === 'failed' && <StorageWarning hasFailed />}
      <ButtonRow>
        {state === 'saved' ? (
          <>
            <Onward onClick={() => navigate('/')}>What next?</Onward>
            <LinkButton href={NEW_GAME_PATH}>Play again</LinkButton>
          </>
        ) : (
          <Button type="submit" look="primary">
            Save my lesson
          </Button>
        )}
      </ButtonRow>
    </form>
  );
}
