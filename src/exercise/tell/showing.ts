// What a young learner is shown, in place of words that they may not read.
import {
  type Board,
  type Color,
  type Move,
  opposite,
  SQUARES,
  type Square,
  unwrap,
} from 'adoube/rules';
import { armyOf } from '../../analysis/tactics/safety.ts';
import { sketchOf } from '../../coach/finding.ts';
import { boardOf, canAnswer, type Run } from '../run/run.ts';
import type { Situation } from '../situation.ts';
import type { Race } from '../small-games/facts.ts';
import { goalOf } from '../small-games/race.ts';
import { type MarkTask, type MoveTask, starsLeft, type Task } from '../task.ts';
import type { Frame } from './told.ts';

/** One picture of an exercise as it plays itself. */
export interface Still extends Frame {
  /** Where the hand points. */
  readonly hand?: Square | undefined;
  readonly highlights?: {
    readonly selected?: Square | undefined;
    readonly dots?: readonly Square[];
    readonly marked?: readonly Square[];
    readonly stars?: readonly Square[];
  };
}

const atRest = (
  { board, lastMove }: Situation,
  stars: readonly Square[],
): Still => ({
  board,
  lastMove,
  highlights: { selected: undefined, dots: [], stars },
});

/** The piece is picked up, and then its square is tapped. */
function stillsOfMove(
  before: Situation,
  move: Move,
  stars: readonly Square[],
): Still[] {
  const { from, to } = move;
  const own = before.moves().filter((it) => it.from === from);
  const highlights = { selected: from, dots: own.map((it) => it.to), stars };
  const held = { ...atRest(before, stars), highlights };
  return [
    { ...held, hand: from },
    { ...held, hand: to, sketch: sketchOf([], [move]) },
  ];
}

/** En passant makes sense only after the double step has been seen. */
function leadUp({ question, scene: { board, lastMove } }: MoveTask): Still[] {
  const isPassing =
    question.kind === 'move' && question.aim.kind === 'en-passant';
  if (!isPassing || !lastMove) return [];
  const before = board.moved({ from: lastMove.to, to: lastMove.from });
  return [{ board: before, sketch: sketchOf([], [lastMove]) }];
}

function stillsOfMoves(task: MoveTask): Still[] {
  let { situation, stars } = task;
  const stills = [...leadUp(task), atRest(situation, stars)];
  for (const move of task.solve(situation, [])) {
    stills.push(...stillsOfMove(situation, move, stars));
    situation = unwrap(situation.play(move));
    stars = starsLeft(stars, [move]);
    stills.push(atRest(situation, stars));
  }
  return stills;
}

function stillsOfMarks({ scene, answer }: MarkTask): Still[] {
  const { board, lastMove, sketch } = scene;
  const marking = (count: number, hand?: Square) => ({
    board,
    lastMove,
    sketch,
    hand,
    highlights: { marked: answer.slice(0, count) },
  });
  return [
    marking(0),
    ...answer.map((square, i) => marking(i + 1, square)),
    marking(answer.length),
  ];
}

/** A task's own solution, picture by picture. */
export function stillsOf(task: Task): Still[] {
  if (task.mechanic === 'move') return stillsOfMoves(task);
  return task.mechanic === 'mark' ? stillsOfMarks(task) : [];
}

/** The question, as marks on the board. Only the hand tells how to answer it. */
export interface Cues extends Pick<Still, 'hand'> {
  /** The kind of piece to pick up. */
  readonly ready?: readonly Square[];
  /** The pieces to take, or the squares to get a pawn to. */
  readonly prizes?: readonly Square[];
  /** The piece whose moves are asked for. */
  readonly asked?: Square;
}

const squaresOf = (pieces: readonly { square: Square }[]) =>
  pieces.map(({ square }) => square);

function moversIn({ situation, solve }: MoveTask): Square[] {
  const { board, turn } = situation;
  const [first] = solve(situation, []);
  const role = first && board.pieceAt(first.from)?.role;
  return squaresOf(armyOf(board, turn).filter((it) => it.role === role));
}

/** In a race for anything else, the stars are there already or words must say. */
function prizesIn(race: Race, board: Board, color: Color): Square[] {
  const { aim } = goalOf(race, color);
  const farRank = color === 'white' ? '8' : '1';
  if (aim === 'far-end') return SQUARES.filter((it) => it.endsWith(farRank));
  const isTaking = aim === 'captures' || aim === 'hunt';
  const enemies = isTaking ? armyOf(board, opposite(color)) : [];
  return squaresOf(enemies.filter(({ role }) => role !== 'king'));
}

export function cuesOf(run: Run, still: Still | undefined): Cues {
  const { task, attempt, verdict } = run;
  const { question } = task;
  const { hand, board = boardOf(run) } = still ?? {};
  if (run.isHalted) return {};
  if (question.kind === 'race' && !question.isShared) {
    const you = task.scene.orientation;
    const isFresh = !verdict && attempt.trail.length < 2 && canAnswer(run);
    // In their first games, a child has yet to learn which pieces are theirs.
    const isFirst = isFresh && question.race.rules.aim === 'stars';
    return {
      ready: isFirst ? squaresOf(armyOf(board, you)) : [],
      prizes: prizesIn(question.race, board, you),
    };
  }
  if (question.kind === 'mark' && question.set.kind === 'mark-moves')
    return { hand, asked: question.set.piece.square };
  if (question.kind !== 'collect' || task.mechanic !== 'move') return { hand };
  const isFresh = !still && !verdict && attempt.trail.length === 0;
  return {
    hand,
    ready: isFresh ? moversIn(task) : [],
    prizes: question.enemy ? squaresOf(armyOf(board, question.enemy)) : [],
  };
}

/**
 * The moves to show a refused piece. Where they are themselves the answer,
 * only a young learner is given them, who may not be able to read the reason.
 */
export function reachIn({ task, situation }: Run, isYoung = false): Move[] {
  if (situation) return situation.moves();
  const { question } = task;
  if (!isYoung || task.mechanic !== 'mark' || question.kind !== 'mark')
    return [];
  const { set } = question;
  return set.kind === 'mark-moves'
    ? task.answer.map((to) => ({ from: set.piece.square, to }))
    : [];
}
