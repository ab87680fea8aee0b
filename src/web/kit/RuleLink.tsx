import type { Ruling } from 'adoube/rules';
import say from '#words/kit';
import { createSignal } from '../host/signal.ts';
import { useIsYoung } from '../storage/use-settings.ts';
import styles from './Card.module.css';

/** Kept apart from the card, which may change while the rule is being read. */
export const askedAbout = createSignal<Ruling | undefined>(undefined);

export function RuleLink({ ruling }: { ruling: Ruling }) {
  if (useIsYoung()) return null;
  return (
    <button
      type="button"
      className={styles.rule}
      onClick={() => askedAbout.set(ruling)}
    >
      {say('read-rule', ruling)}
    </button>
  );
}
