import { IconButton } from './Button.tsx';
import styles from './Steps.module.css';
import { useKey } from './use-key.ts';

type Step = (() => void) | false | undefined;

/** Each is left out where there is nowhere to go. */
interface Props {
  first: Step;
  back: Step;
  forward: Step;
  last: Step;
  /** To the neighbouring variations. */
  up?: Step;
  down?: Step;
  onFlip(): void;
}

const TAKES_KEYS = 'input, textarea, select, dialog, [role="grid"]';

/** Steps through a game by buttons, and by keys unless something wants them. */
export function Steps(props: Props) {
  const { first, back, forward, last } = props;
  useKey((event) => {
    const step = {
      Home: first,
      ArrowLeft: back,
      ArrowRight: forward,
      End: last,
      ArrowUp: props.up,
      ArrowDown: props.down,
    }[event.key];
    const field = (event.target as Element).closest(TAKES_KEYS);
    const isTaken = field && !field.matches('[type="checkbox"]');
    if (!step || isTaken || event.altKey || event.metaKey) return;
    event.preventDefault();
    step();
  });
  const to = (step: Step) => ({ disabled: !step, onClick: step || undefined });
  return (
    <div className={styles.steps}>
      <IconButton icon="first" label="First position" {...to(first)} />
      <IconButton icon="back" label="Previous move" {...to(back)} />
      <IconButton icon="forward" label="Next move" {...to(forward)} />
      <IconButton icon="last" label="Latest position" {...to(last)} />
      <IconButton icon="flip" label="Flip the board" onClick={props.onFlip} />
    </div>
  );
}
