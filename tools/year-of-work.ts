// What one pupil's browser sends in a year, made from a seed.
import { readFileSync } from 'node:fs';
import {
  act,
  type Color,
  type Game,
  type Move,
  makeFen,
  type Position,
  startGame,
  unwrap,
} from 'adoube/rules';
import { OUTLINES, stageTestedBy } from '../src/course/outline.ts';
import { readShipped } from '../src/course/puzzles/shipped.ts';
import { TOPICS } from '../src/course/topics.ts';
import { FIRST_GAME, stepId } from '../src/learner/progress.ts';
import { seated } from '../src/play/record.ts';
import { seeded } from './seeded.ts';

type Random = () => number;

export const A_YEAR = { steps: 500, puzzles: 2000, games: 100 };
export type Amounts = typeof A_YEAR;

const YEAR_MS = 365 * 86_400_000;
const DIFFERENT_GAMES = 40;
const PLIES = 70;
/** One game in so many is reviewed, and has a turning point. */
const REVIEWED = 3;

const PUZZLES = readShipped(readFileSync('content/puzzles.csv', 'utf8'));

/** The path, with each badge after its test. */
const STEPS = OUTLINES.flatMap((lesson) => [
  ...lesson.steps.map((step) => stepId(lesson, step)),
  ...(stageTestedBy(lesson) || lesson.id === FIRST_GAME ? [lesson.id] : []),
]);

const pick = <T>(items: readonly T[], random: Random) =>
  items[Math.floor(random() * items.length)] as T;

/** A beginner takes whatever they notice. */
function moveIn(position: Position, random: Random): Move {
  const moves = position.legalMoves();
  const captures = moves.filter(({ to }) => position.board.pieceAt(to));
  return pick(captures.length > 0 && random() < 0.6 ? captures : moves, random);
}

function gameFrom(seed: number): Game {
  const random = seeded(seed);
  let game = startGame({}, 0);
  while (!game.ending && game.plies.length < PLIES) {
    const move = moveIn(game.position, random);
    game = unwrap(act(game, { type: 'move', move }, 0));
  }
  const color = pick<Color>(['white', 'black'], random);
  return game.ending ? game : unwrap(act(game, { type: 'resign', color }, 0));
}

export const GAMES = Array.from({ length: DIFFERENT_GAMES }, (_, i) =>
  gameFrom(i),
);

/** A slow pupil misses often, and so gets less far. A quick one starts again. */
function stepsOf(count: number, random: Random) {
  const slowness = 0.7 * random();
  let place = 0;
  return Array.from({ length: count }, () => {
    const step = STEPS[place % STEPS.length] ?? '';
    if (step.includes('/') && random() < slowness)
      return { step, result: 'missed' };
    place++;
    return { step, result: random() < 0.8 ? 'solved' : 'helped' };
  });
}

/** Past the shipped puzzles, each stands for an imported one. */
function puzzleAt(place: number, random: Random) {
  const puzzle = pick(PUZZLES, random);
  const id = place < PUZZLES.length ? puzzle.id : `${puzzle.id}-${place}`;
  const result = pick(['solved', 'solved', 'helped', 'missed'], random);
  return { kind: 'puzzle', puzzle: { ...puzzle, id }, result };
}

function gameAt(at: number, random: Random) {
  const color = pick<Color>(['white', 'black'], random);
  const against = { kind: 'computer', opponent: 'human-400' };
  return {
    seats: seated<object>(color, { kind: 'learner' }, against),
    log: pick(GAMES, random).log.map((event) => ({ ...event, at })),
    ...{ attempts: [], help: [], seenAt: at },
  };
}

function mistakeIn(gameId: string, random: Random) {
  const { position } = startGame({}, 0);
  const [move, better] = [moveIn(position, random), moveIn(position, random)];
  const topic = pick(Object.keys(TOPICS).slice(1, 10), random);
  return { id: `${gameId}:0`, fen: makeFen(position), move, better, topic };
}

/** As `push` takes them, the oldest first. */
export function yearOfWork(seed: number, amounts: Amounts, endsAt: number) {
  const random = seeded(seed);
  const newId = () =>
    [random(), random()].map((it) => it.toString(16).slice(2, 10)).join('');
  const timeOf = (place: number, count: number) =>
    Math.round(endsAt - YEAR_MS * (1 - (place + 1) / count));
  const records: { store: string; id: string; at: number; body: string }[] = [];
  function add(store: string, at: number, content: object): string {
    const record = { version: 1, id: newId(), ...content };
    records.push({ store, id: record.id, at, body: JSON.stringify(record) });
    return record.id;
  }

  for (const [i, step] of stepsOf(amounts.steps, random).entries()) {
    const at = timeOf(i, amounts.steps);
    add('progress', at, { ...step, at });
  }
  for (let i = 0; i < amounts.puzzles; i++) {
    const at = timeOf(i, amounts.puzzles);
    add('practice', at, { ...puzzleAt(i, random), at });
  }
  for (let i = 0; i < amounts.games; i++) {
    const at = timeOf(i, amounts.games);
    const id = add('games', at, gameAt(at, random));
    if (i % REVIEWED === 0)
      add('mistakes', at, { ...mistakeIn(id, random), at });
  }
  return records.sort((a, b) => a.at - b.at);
}
