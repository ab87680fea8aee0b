// What a teacher is told of a pupil.
import { STAGES, type Stage } from '../../course/outline.ts';
import type { Topic } from '../../course/topics.ts';
import type { Commonest } from '../../learner/habits/commonest.ts';
import { DAY_MS } from '../../learner/schedule/cards.ts';

/** From the lessons' steps. Lessons and stages are named by their ids. */
export interface OnThePath {
  /** How many have every step solved. */
  readonly lessons: number;
  /** The furthest few of those, in teaching order. */
  readonly furthest: readonly string[];
  /** The stages that those are in, likewise. */
  readonly begun: readonly string[];
  /** Nothing once the course is through. */
  readonly next?: string | undefined;
}

/** From games and their turning points. */
interface AtTheBoard {
  readonly games: number;
  readonly commonest?: Commonest | undefined;
}

export interface Report extends OnThePath, AtTheBoard {
  /** By stage, when each was first won. */
  readonly badges: Readonly<Record<string, number>>;
  /** Each counts once, with a hint or without. */
  readonly puzzles: number;
  /** By the pupil's own device. Zero, if they have done nothing. */
  readonly workedAt: number;
  /** How many records were damaged, or from a newer release. */
  readonly unreadable: number;
}

export const LESSONS = STAGES.flatMap(({ lessons }) => lessons);

/** In teaching order. */
export const stagesWon = ({ badges }: Report): Stage[] =>
  STAGES.filter(({ id }) => id in badges);

/** Adoube is younger than this. */
const LONG_AGO = Date.UTC(2020, 0);

/** A tablet's clock may be set to any year. */
export const isCredible = (at: number, now: number): boolean =>
  at > LONG_AGO && at < now + DAY_MS;

/** The mistake that is the commonest of the most pupils. */
export function sharedMistake(reports: readonly Report[]) {
  const pupils = new Map<Topic, number>();
  for (const { topic } of reports.flatMap((it) => it.commonest ?? []))
    pupils.set(topic, (pupils.get(topic) ?? 0) + 1);
  const [first] = [...pupils].sort((a, b) => b[1] - a[1]);
  return first && { topic: first[0], pupils: first[1] };
}
