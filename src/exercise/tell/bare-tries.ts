// A wrong move on a bare board, in words and marks.
import type { Color } from 'adoube/rules';
import say from '#words/bare-tries';
import { type Sketch, sketchOf } from '../../coach/finding.ts';
import type { BareFault } from '../puzzles/bare-try.ts';
import type { LineVerdict } from '../puzzles/facts.ts';
import type { Deed } from '../puzzles/tree.ts';
import type { ToldVerdict } from './told.ts';

function sketchFault(fault: BareFault, { move: { to } }: Deed): Sketch {
  if ('victim' in fault) {
    const { attacker, victim } = fault;
    return sketchOf(
      [victim.square],
      [{ from: attacker.square, to: victim.square }],
    );
  }
  if ('move' in fault) return sketchOf([], [fault.move]);
  const targets = 'targets' in fault ? fault.targets : [];
  return sketchOf(
    [to],
    targets.map(({ square }) => ({ from: to, to: square })),
  );
}

export const tellBareTry = (
  { fault, deed }: LineVerdict & { kind: 'bare-try' },
  you: Color,
): ToldVerdict => ({
  words: say.about({ ...fault, deed, you }),
  sketch: sketchFault(fault, deed),
});
