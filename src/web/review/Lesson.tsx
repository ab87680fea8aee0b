import { type FormEvent, useState } from 'react';
import { saveReview } from '../storage/reviews.ts';
import { StorageWarning } from '../storage/StorageWarning.tsx';
import { Button, ButtonRow, LinkButton } from '../ui/Button.tsx';
import styles from './Review.module.css';

/** It starts as the coach's suggestion, and may be put in the learner's words. */
export function Lesson({ id, suggested }: { id: string; suggested: string }) {
  const [lesson, setLesson] = useState(suggested);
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
        rows={3}
        maxLength={300}
        value={lesson}
        onChange={({ target }) => {
          setLesson(target.value);
          setState(undefined);
        }}
      />
      <p role="status">{state === 'saved' && 'Saved with this game.'}</p>
      {state === 'failed' && <StorageWarning hasFailed />}
      <ButtonRow>
        {state === 'saved' ? (
          <LinkButton href="/play?new" look="primary">
            Play again
          </LinkButton>
        ) : (
          <Button type="submit" look="primary">
            Save my lesson
          </Button>
        )}
      </ButtonRow>
    </form>
  );
}
