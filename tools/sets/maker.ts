// Fills a set, place by place, from the kinds of question that a maker lists.

import { type Color, makeSan, SQUARES } from 'adoube/rules';
import type { Played } from '../../src/analysis/tactics/steps.ts';
import type { Analyst } from '../../src/coach/analyst.ts';
import { lessonOf } from '../../src/course/course.ts';
import { type Draft, withId } from '../../src/course/sets/draft.ts';
import { SET_SIZE } from '../../src/course/sets/draw.js';
import type { Random } from '../../src/exercise/chance.ts';
import { playOutTask } from '../../src/exercise/endings/play-out.ts';
import type { Exercise } from '../../src/exercise/exercise.ts';
import { boardOf, colorIn } from '../../src/exercise/setup.ts';
import type { Aids } from '../../src/exercise/task.ts';
import { hashOf } from '../../src/text/hash.ts';
import { seeded, shuffled } from '../seeded.ts';
import type { Games } from './games.ts';

/** One place in a set. */
export interface Slot {
  /** From 0, the easiest, to 1. */
  readonly level: number;
  /** The learner's. */
  readonly color: Color;
  readonly random: Random;
  readonly analyst: Analyst;
  /** Another of the opponents' games. */
  game(): readonly Played[];
}

/** It is called again and again, until its exercise passes every check. */
export type Make = (
  slot: Slot,
) => Draft | undefined | Promise<Draft | undefined>;

interface Kind {
  readonly make: Make;
  /** The levels at which it is asked: left out, from 0 to 1. */
  readonly from?: number;
  readonly to?: number;
  /** How often, beside the others: left out, 1. */
  readonly share?: number;
}

/** By name, for the tool's report. */
export type Maker = Readonly<Record<string, Kind>>;

export interface Workshop {
  readonly games: Games;
  readonly aids: Aids;
  /** Throws, unless the exercise passes the checks of a lesson's step. */
  check(exercise: Exercise, lesson: string): Promise<void>;
}

/** What lies between the easiest and the hardest, at a level. */
export const along = (level: number, easy: number, hard: number): number =>
  Math.round(easy + level * (hard - easy));

/** With a message of the lessons' catalogue, which many exercises share. */
export const saying =
  (words: string, make: Make): Make =>
  async (slot) => {
    const draft = await make(slot);
    return draft && { ...draft, words };
  };

/** Each kind has its share of every page or two, in no pattern. */
function planOf(maker: Maker, random: Random) {
  const kinds = Object.entries(maker).map(([name, kind]) => ({
    name,
    from: 0,
    to: 1,
    share: 1,
    ...kind,
    owed: 0,
  }));
  const colors = Array.from({ length: SET_SIZE / 4 }, () =>
    shuffled<Color>(['white', 'white', 'black', 'black'], random),
  ).flat();
  return colors.map((color, i) => {
    const level = i / (SET_SIZE - 1);
    const open = kinds.filter(({ from, to }) => from <= level && level <= to);
    const shares = open.reduce((sum, { share }) => sum + share, 0);
    for (const it of open) it.owed += it.share / shares;
    const [first] = open
      .map((kind) => ({ kind, urge: kind.owed + 1.5 * random() }))
      .sort((a, b) => b.urge - a.urge);
    if (!first) throw new Error(`Nothing is asked at level ${level}`);
    first.kind.owed -= 1;
    return { kind: first.kind, level, color };
  });
}

/** The board from the learner's side, square by square; and its mirror image. */
function viewsOf(draft: Draft): string[][] {
  const [board, you] = [boardOf(draft), colorIn(draft)];
  return [0, 7].map((mirror) =>
    SQUARES.map((_, i) => {
      const square = SQUARES[i ^ mirror ^ (you === 'white' ? 0 : 56)];
      const piece = square && board.pieceAt(square);
      return piece ? `${piece.color === you} ${piece.role}` : '';
    }),
  );
}

/** The same, but for a mirror, the colours, or one man that has moved. */
const isTwin = ([view = []]: string[][], others: readonly string[][]) =>
  others.some((it) => it.filter((man, i) => man !== view[i]).length <= 2);

/** Paper has no computer to ask, so a game brings its first move with it. */
async function withStart(draft: Draft, aids: Aids): Promise<Draft> {
  const { goal } = draft;
  if (goal.kind !== 'play-out') return draft;
  const task = playOutTask({ ...draft, ...goal });
  const { situation } = task;
  const hint = (await task.hints(situation, aids)).at(-1);
  if (hint?.kind !== 'try-this' || !situation.position) return draft;
  const start = makeSan(situation.position, hint.move);
  return { ...draft, goal: { ...goal, start } };
}

/** In milliseconds: a place that takes longer to fill asks for too much. */
const PATIENCE = 40_000;

export async function makeSet(lesson: string, maker: Maker, shop: Workshop) {
  const random = seeded(hashOf(lesson));
  const games = shuffled(shop.games, random);
  const views: string[][] = [];
  const refusals: string[] = [];
  let next = 0;
  const game = () => games[next++ % games.length]?.() ?? [];

  async function fill(name: string, make: Make, slot: Slot): Promise<Draft> {
    const deadline = Date.now() + PATIENCE;
    while (Date.now() < deadline) {
      const draft = await make(slot);
      if (!draft || colorIn(draft) !== slot.color) continue;
      if (isTwin(viewsOf(draft), views)) continue;
      try {
        await shop.check(withId(draft), lesson);
        views.push(...viewsOf(draft));
        return draft;
      } catch (error) {
        const [fault] = String(error).split('\n');
        refusals.push(`${name}: ${fault} ${JSON.stringify(draft)}`);
      }
    }
    const where = `${lesson}: no "${name}" at level ${slot.level.toFixed(2)}`;
    throw new Error([where, ...refusals.slice(-3)].join('\n'));
  }

  const drafts: Draft[] = [];
  for (const { kind, ...place } of planOf(maker, random)) {
    const color = lessonOf(lesson)?.side ?? place.color;
    const slot = { ...place, color, random, game, analyst: shop.aids.analyst };
    const draft = await fill(kind.name, kind.make, slot);
    drafts.push(await withStart(draft, shop.aids));
  }
  return { drafts, refusals };
}
