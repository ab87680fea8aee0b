import { suggestedRung } from '../../opponents/suggest.ts';
import type { Setup } from '../../play/record.ts';
import { loadResults } from '../storage/results.ts';
import { BEGINNER_SETUP } from './new-game.ts';

/** A plain game against whichever computer suits the learner now. */
export async function suggestedSetup(): Promise<Setup> {
  const { id } = suggestedRung(await loadResults());
  return { ...BEGINNER_SETUP, against: { kind: 'computer', opponent: id } };
}
