import { suggestedRung } from '../../opponents/suggest.ts';
import type { Setup } from '../../play/record.ts';
import { needOf } from '../../play/weaning.ts';
import { ratingAfter } from '../../rating/rating.ts';
import { storedGames } from '../storage/games.ts';
import { isRecord } from '../storage/read-record.ts';
import { loadResults } from '../storage/results.ts';
import { BEGINNER_SETUP } from './new-game.ts';

export async function loadStanding() {
  const [results, games] = await Promise.all([loadResults(), storedGames()]);
  return {
    results,
    ...needOf(games.filter(isRecord), ratingAfter(results).rating),
  };
}

/** A game against whichever computer suits the learner now, coached if need be. */
export async function suggestedSetup(): Promise<Setup> {
  const { results, coaching, isWeaned } = await loadStanding();
  const against = {
    kind: 'computer',
    opponent: suggestedRung(results).id,
  } as const;
  return {
    ...BEGINNER_SETUP,
    against,
    coaching: isWeaned ? undefined : coaching,
  };
}
