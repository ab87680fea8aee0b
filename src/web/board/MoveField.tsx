import say from '#words/moving';
import { createSignal, useSignal } from '../host/signal.ts';
import { ShortField } from '../kit/ShortField.tsx';
import { useLetters } from '../storage/use-letters.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import styles from './MoveField.module.css';

/** A young learner has the field once they ask for it, by keys or a screen reader. */
const asked = createSignal(false);

/** `onMove` gets English letters, and says whether the move was taken. */
export function MoveField(props: {
  example: string;
  isEager?: boolean;
  onMove(text: string): boolean;
}) {
  const { read, capitalFor } = useLetters();
  const isYoung = useIsYoung();
  const isAsked = useSignal(asked);
  if (isYoung && !isAsked)
    return (
      <button
        type="button"
        className={styles.opener}
        onClick={() => asked.set(true)}
      >
        {say('use-keyboard')}
      </button>
    );
  return (
    <ShortField
      label={say('type-move')}
      placeholder={say('type-move-like', {
        example: props.example.replace(/^./, capitalFor),
      })}
      isEager={isYoung || !!props.isEager}
      action={say('move')}
      onEnter={(text) => props.onMove(read(text))}
    />
  );
}
