import type { Ruling } from 'adoube/rules';
import { lazy, Suspense, useEffect } from 'react';
import { useSearch } from 'wouter';
import styles from './Card.module.css';
import { createSignal, useSignal } from './signal.ts';

const RuleDialog = lazy(() => import('../learn/reference/RuleDialog.tsx'));

/** Kept apart from the card, which may change while the rule is being read. */
const askedAbout = createSignal<Ruling | undefined>(undefined);

export function RuleLink({ ruling }: { ruling: Ruling }) {
  return (
    <button
      type="button"
      className={styles.rule}
      onClick={() => askedAbout.set(ruling)}
    >
      Read the rule · Article {ruling.article}
    </button>
  );
}

/** Shows a ruling's rule over the page, so that no game is left for it. */
export function RuleOverlay() {
  const ruling = useSignal(askedAbout);
  // Leaving the page, or one game for another, closes its rule.
  const search = useSearch();
  useEffect(() => () => askedAbout.set(undefined), [search]);
  if (!ruling) return null;
  return (
    <Suspense>
      <RuleDialog ruling={ruling} onClose={() => askedAbout.set(undefined)} />
    </Suspense>
  );
}
