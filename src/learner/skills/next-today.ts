// The position that today's practice has come to.

import { problemsOf } from '../../course/sets/problems.ts';
import { hashOf } from '../../text/hash.ts';
import { nextOfAnyTheme } from '../puzzles/choose.ts';
import type { Attempt } from '../schedule/attempt.ts';
import { type Day, dayOf } from '../schedule/cards.ts';
import { type Dealt, mixOf, roundOf } from './rounds.ts';
import { roundSize, triesBySkill } from './tries.ts';

/** The first untried of the round that the learner is in the middle of. */
export async function nextOfSkill(
  skill: string,
  attempts: readonly Attempt[],
  today: Day,
): Promise<Dealt | undefined> {
  const tries = triesBySkill(attempts).get(skill) ?? [];
  const count = tries.filter(({ at }) => dayOf(at) === today).length;
  const inRound = tries.slice(tries.length - (count % roundSize(skill)));
  const start = inRound[0]?.at ?? Infinity;
  const before = attempts.filter(({ at }) => at < start);
  const round = await roundOf(skill, before, problemsOf);
  return round.find(({ id }) => !inRound.some((it) => it.id === id));
}

/** With no skills to mix, it is a puzzle of any theme. */
export async function nextOfMix(
  skills: readonly string[],
  attempts: readonly Attempt[],
): Promise<Dealt | undefined> {
  if (skills.length > 0)
    return (await mixOf(skills, 1, attempts, problemsOf))[0];
  let draws = 0;
  const lot = () => (hashOf(`${attempts.length} ${draws++}`) % 1000) / 1000;
  const puzzle = await nextOfAnyTheme([], attempts, lot);
  if (!puzzle) return undefined;
  const { id } = puzzle;
  const met = attempts.filter((it) => 'puzzle' in it && it.puzzle.id === id);
  return { id, puzzle, grade: 1, times: met.length };
}
