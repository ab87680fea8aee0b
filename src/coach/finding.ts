import type { Arrow, Marks, Square } from 'adoube/rules';
import type { Attack } from '../analysis/tactics/attacks.ts';

export interface Words {
  readonly headline: string;
  readonly text: string;
  readonly details?: readonly string[];
  /** All that a young learner is told, where the headline would not do. */
  readonly short?: string | undefined;
  /** It is no news, so for a young learner an aside takes its place. */
  readonly isRoutine?: boolean;
}

/** A ruling's marks, for what no article covers. */
export type Sketch = Omit<Marks, 'article'>;

/** A finding once it is told: what to say, and how to show it on the board. */
export interface Telling {
  readonly words: Words;
  readonly sketch?: Sketch;
}

export function sketchOf(
  rings: readonly Square[],
  arrows: readonly Arrow[] = [],
  crosses: readonly Square[] = [],
): Sketch {
  return {
    squares: [...new Set([...rings, ...crosses])],
    arrows: arrows.map(({ from, to }) => ({ from, to })),
    crosses,
  };
}

export const arrowOf = ({ attacker, victim }: Attack): Arrow => ({
  from: attacker.square,
  to: victim.square,
});

export function sketchAttacks(attacks: readonly Attack[]): Sketch {
  const arrows = attacks.map(arrowOf);
  return sketchOf(
    arrows.flatMap(({ from, to }) => [from, to]),
    arrows,
  );
}
