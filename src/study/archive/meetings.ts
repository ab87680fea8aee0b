// How the learner has fared against the computers, by the list of games.
import type { Meeting } from '../../learner/rival.ts';
import { rungOf } from '../../opponents/ladder.ts';
import type { Entry } from './entries.ts';

function meetingOf({ kind, played, you, heading }: Entry): Meeting | undefined {
  const { against, hasOdds } = played ?? {};
  const rung = against?.kind === 'computer' && rungOf(against.opponent);
  if (kind !== 'played' || !rung || hasOdds || heading.plies < 2)
    return undefined;
  if (heading.result === '1/2-1/2') return { rung, outcome: 'drawn' };
  const hasWon = heading.result === (you === 'white' ? '1-0' : '0-1');
  return { rung, outcome: hasWon ? 'won' : 'lost' };
}

export const meetingsIn = (entries: readonly Entry[]): Meeting[] =>
  entries.flatMap((it) => meetingOf(it) ?? []);
