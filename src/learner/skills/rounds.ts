// Which positions come next. The same log always gives the same ones, so a
// reload or a second tab changes nothing.

import { GRADES } from '../../course/sets/grades.ts';
import type { Problem } from '../../course/sets/problems.ts';
import { hashOf } from '../../text/hash.ts';
import { cheapestFirst } from '../cheapest-first.ts';
import { puzzleRating } from '../puzzles/rating.ts';
import type { Attempt } from '../schedule/attempt.ts';
import { growthOf } from './levels.ts';
import { roundSize, type Try, triesBySkill } from './tries.ts';

/** A problem, and how often it has been tried before. */
export type Dealt = Problem & { readonly times: number };

type Load = (skill: string) => Promise<readonly Problem[]>;

/** A round's grades, from that of the next level: a warm-up, and a stretch. */
const USUAL = [0, 0, 0, -1, 1, 0];
const GENTLE = [-1, 0, -1, 0, -1, 0];
const POOR_FORM = 0.4;

/** A strong solver is spared the puzzles that are so far under their rating. */
const TOO_EASY = 400;
const FEWEST_LEFT = 24;

function worthTrying(problems: readonly Problem[], rating: number) {
  const easy = problems.filter(
    (it) => 'puzzle' in it && it.puzzle.rating < rating - TOO_EASY,
  );
  const spare = Math.max(0, problems.length - FEWEST_LEFT);
  return problems.slice(Math.min(easy.length, spare));
}

function gradesFor(skill: string, tries: readonly Try[]): number[] {
  const { level, form } = growthOf(skill, tries);
  const aim = Math.min(GRADES, level + 1);
  return (form < POOR_FORM ? GENTLE : USUAL).map((step) => aim + step);
}

/**
 * A fresh one of that grade; else one of it that is still unsolved; else a fresh
 * one of the nearest grade; else the nearest. Of equals, the longest unseen.
 */
function deal(
  problems: readonly Problem[],
  tries: readonly Try[],
  grades: readonly number[],
): Dealt[] {
  const latest = new Map(tries.map((it, i) => [it.id, { ...it, i }]));
  const left = new Set(problems);
  for (const grade of grades) {
    const aim = Math.min(GRADES, Math.max(1, grade));
    const [next] = cheapestFirst([...left], (it) => {
      const [last, distance] = [latest.get(it.id), Math.abs(it.grade - aim)];
      if (!last) return 2 * distance - (it.grade > aim ? 0.5 : 0);
      const isOwed = distance === 0 && !last.isRight;
      const recency = last.i / tries.length / 2;
      return (isOwed ? 1 : 2 * GRADES + distance) + recency;
    });
    if (next) left.delete(next);
  }
  const timesOf = (id: string) => tries.filter((it) => it.id === id).length;
  return problems
    .filter((it) => !left.has(it))
    .map((it) => ({ ...it, times: timesOf(it.id) }));
}

const ratingIn = (attempts: readonly Attempt[]) =>
  puzzleRating(attempts, Infinity).rating;

/** From easy to hard, around the learner's level. */
export async function roundOf(
  skill: string,
  attempts: readonly Attempt[],
  load: Load,
): Promise<Dealt[]> {
  const tries = triesBySkill(attempts).get(skill) ?? [];
  const grades = gradesFor(skill, tries).slice(0, roundSize(skill));
  const problems = worthTrying(await load(skill), ratingIn(attempts));
  return deal(problems, tries, grades);
}

/**
 * So many positions, each at its skill's level. The skills take turns, those
 * longest unpractised first, and then come in no order that gives them away.
 */
export async function mixOf(
  skills: readonly string[],
  count: number,
  attempts: readonly Attempt[],
  load: Load,
): Promise<Dealt[]> {
  const [bySkill, rating] = [triesBySkill(attempts), ratingIn(attempts)];
  const lot = (id: string) => hashOf(`${id} ${attempts.length} ${id}`);
  const lastAt = (skill: string) => bySkill.get(skill)?.at(-1)?.at ?? 0;
  const chosen = [...skills]
    .sort((a, b) => lastAt(a) - lastAt(b) || lot(a) - lot(b))
    .slice(0, count);
  const hands = chosen.map(async (skill, i) => {
    const tries = bySkill.get(skill) ?? [];
    const share = Math.ceil((count - i) / chosen.length);
    const grades = gradesFor(skill, tries).slice(0, share);
    return deal(worthTrying(await load(skill), rating), tries, grades);
  });
  const all = (await Promise.all(hands)).flat();
  // A puzzle may belong to two skills.
  return [...new Map(all.map((it) => [it.id, it])).values()].sort(
    (a, b) => a.grade - b.grade || lot(a.id) - lot(b.id),
  );
}
