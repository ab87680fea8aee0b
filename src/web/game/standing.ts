// Whom the learner should play now, and with how much help.
import { rivalAfter } from '../../learner/rival.ts';
import { suggestedRung } from '../../opponents/suggest.ts';
import type { Setup } from '../../play/record.ts';
import { ENOUGH_GAMES, needOf } from '../../play/weaning.ts';
import { type RatedResult, ratingAfter } from '../../rating/rating.ts';
import type { Entry } from '../../study/archive/entries.ts';
import { meetingsIn } from '../../study/archive/meetings.ts';
import { openAll, type PlayedGame, playedGames } from '../storage/listings.ts';
import { loadResults } from '../storage/results.ts';

/** Both lists have the oldest first. */
export const rivalOf = (
  games: readonly Entry[],
  results: readonly RatedResult[],
) => rivalAfter(meetingsIn(games), suggestedRung(results, Date.now()));

/** The game that was left last, if it has a move and is not damaged. */
export async function openGameIn(games: readonly PlayedGame[]) {
  const begun = games.filter(
    ({ kind, heading }) => kind === 'unfinished' && heading.plies > 0,
  );
  for (const game of begun.reverse())
    if ((await openAll([game])).length > 0) return game;
  return undefined;
}

export type Standing = Awaited<ReturnType<typeof loadStanding>>;

export async function loadStanding() {
  const [results, games] = await Promise.all([loadResults(), playedGames()]);
  const taught = games.filter((it) => it.isTaught).slice(-ENOUGH_GAMES);
  const records = (await openAll(taught)).map(({ record }) => record);
  return {
    results,
    games,
    ...needOf(records, ratingAfter(results, Date.now()).rating),
  };
}

/** The same game again, with no more questions than the learner now needs. */
export async function weanedSetup(setup: Setup): Promise<Setup> {
  if (!setup.coaching) return setup;
  const needed = (await loadStanding()).coaching.questions;
  const questions = Math.min(setup.coaching.questions, needed);
  return { ...setup, coaching: { ...setup.coaching, questions } };
}
