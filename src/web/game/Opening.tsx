import type { Position } from 'adoube/rules';
import { type ComponentType, lazy, Suspense } from 'react';
import { useIsYoung } from '../storage/use-settings.ts';

interface Props {
  /** A game's positions, from its start. */
  line: readonly Position[];
  hidesIdea?: boolean;
}

// If the names cannot be fetched, the game must still go on.
const OpeningNote = lazy<ComponentType<Props>>(() =>
  import('./OpeningNote.tsx').catch(() => ({ default: () => null })),
);

/** It is more than a young learner can read beside a game. */
export const Opening = (props: Props) =>
  !useIsYoung() && (
    <Suspense>
      <OpeningNote {...props} />
    </Suspense>
  );
