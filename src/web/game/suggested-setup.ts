import type { Setup } from '../../play/record.ts';
import { BEGINNER_SETUP } from './new-game.ts';
import { loadStanding, rivalOf } from './standing.ts';

/** A game against whichever computer suits the learner now, coached if need be. */
export async function suggestedSetup(): Promise<Setup> {
  const { results, games, coaching, isWeaned } = await loadStanding();
  return {
    ...BEGINNER_SETUP,
    against: { kind: 'computer', opponent: rivalOf(games, results).rung.id },
    coaching: isWeaned ? undefined : coaching,
  };
}
