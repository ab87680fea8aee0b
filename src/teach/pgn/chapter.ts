// One game of a PGN, or one chapter of a study, as an item.
import {
  type Color,
  makeFen,
  opposite,
  type TreeMove,
  type UnplayedGame,
  unwrap,
} from 'adoube/rules';
import type {
  AuthorLine,
  AuthorMove,
  Note,
} from '../../exercise/goals/lines.ts';
import { moveNamed, startOf } from '../../exercise/puzzles/tree.ts';
import type { Situation } from '../../exercise/situation.ts';
import { sanIn } from '../san.ts';
import { type OwnItem, SET_LIMITS } from '../set.ts';
import { asksHere, noteOf } from './notes.ts';

export type LineFault =
  | { readonly kind: 'unplayable'; readonly move: string }
  | { readonly kind: 'null-move' }
  | { readonly kind: 'too-long' | 'too-deep'; readonly most: number };

export class Unusable extends Error {
  readonly fault: LineFault;

  constructor(fault: LineFault) {
    super(fault.kind);
    this.fault = fault;
  }
}

type Line = readonly TreeMove[];

interface Reading {
  readonly pupil: Color;
  readonly isLesson: boolean;
  noteOf(comments: readonly string[]): Note;
}

export const PASS = '--';

/** Only one side moves, even where no pass shows it. */
export const ALONE_TAG = 'AdoubeAlone';

/** On a game that is only shown, however short it is. */
export const SHOWN_TAG = 'AdoubeShown';

/** Past this many plies, a line is a game to look at and no answer to find. */
const LONGEST_ANSWER = 20;

const isPraised = ({ glyphs }: TreeMove) =>
  glyphs.some((it) => it === 1 || it === 3);

const isBlamed = ({ glyphs }: TreeMove) =>
  glyphs.some((it) => it === 2 || it === 4 || it === 6);

function played(situation: Situation, node: TreeMove) {
  if (node.san === PASS) throw new Unusable({ kind: 'null-move' });
  const move = node.move ?? moveNamed(situation, node.san);
  if (!move) throw new Unusable({ kind: 'unplayable', move: node.san });
  const san = node.move ? node.san : sanIn(situation, move);
  return { san, after: unwrap(situation.play(move)) };
}

/** A variation on a variation's first move is one more choice at the same turn. */
function choicesFor({ variations }: TreeMove): Line[] {
  const choices = [...variations];
  for (const [first] of choices) choices.push(...(first?.variations ?? []));
  return choices;
}

/** A mate is right unless it is called wrong. In a lesson, a comment does that. */
function isRight(node: TreeMove, note: Note, { isLesson }: Reading): boolean {
  const isMate = node.san.endsWith('#');
  return (
    isPraised(node) ||
    (isMate && !isBlamed(node) && !(isLesson && note.comment))
  );
}

function variationOf(
  start: Situation,
  line: Line,
  reading: Reading,
  depth: number,
): AuthorLine[] {
  const [first, ...rest] = line;
  if (!first) return [];
  const nodes = [{ ...first, variations: [] }, ...rest];
  const [head, ...tail] = lineOf(start, nodes, reading, depth);
  if (!head) return [];
  const isAnswer =
    start.turn === reading.pupil && isRight(first, head, reading);
  return [[isAnswer ? { ...head, isRight: true } : head, ...tail]];
}

function lineOf(
  start: Situation,
  line: Line,
  reading: Reading,
  depth = 0,
): AuthorMove[] {
  if (depth > SET_LIMITS.depth)
    throw new Unusable({ kind: 'too-deep', most: SET_LIMITS.depth });
  if (line.length > SET_LIMITS.plies)
    throw new Unusable({ kind: 'too-long', most: SET_LIMITS.plies / 2 });
  const moves: AuthorMove[] = [];
  let [situation, mayPass] = [start, false];
  for (const node of line) {
    if (node.san === PASS && mayPass) {
      mayPass = false;
      continue;
    }
    // Nothing can be played after any other pass, so a variation stops there.
    if (node.san === PASS && depth > 0) break;
    const instead = choicesFor(node).flatMap((choice) =>
      variationOf(situation, choice, reading, depth + 1),
    );
    const { san, after } = played(situation, node);
    [situation, mayPass] = [after, after.turn === situation.turn];
    moves.push({
      move: san,
      ...reading.noteOf([...node.commentsBefore, ...node.comments]),
      ...(instead.length > 0 && { instead }),
    });
  }
  return moves;
}

const isLesson = ({ tags }: UnplayedGame) =>
  tags.get('ChapterMode') === 'gamebook';

/** Whether the first move is the other side's, and only leads up to the question. */
function leadsIn(game: UnplayedGame, turn: Color): boolean {
  const { tags, moves } = game;
  const [first] = moves;
  if (!first) return false;
  const facing = tags.get('Orientation')?.toLowerCase();
  if (facing && (isLesson(game) || tags.has(SHOWN_TAG)))
    return facing === opposite(turn);
  if (moves.length === 1 || isWholeGame(game)) return false;
  const isEven = moves.length % 2 === 0;
  if (moves.at(-1)?.san.endsWith('#')) return isEven;
  if (facing) return facing === opposite(turn);
  // Lichess's lessons and Chess.com's puzzles, which have FULL, end on the solver's move.
  if (tags.has('FULL')) return isEven;
  const isAnswer = isPraised(first) || first.variations.length > 0;
  return isBlamed(first) || (isLesson(game) && isEven && !isAnswer);
}

function isWholeGame(game: UnplayedGame): boolean {
  const { tags, moves } = game;
  if (isLesson(game) || moves.length === 0) return false;
  const isOver = (tags.get('Result') ?? '*') !== '*' && !tags.has('FEN');
  return isOver || moves.length > LONGEST_ANSWER || tags.has(SHOWN_TAG);
}

/** How many plies come before ChessBase's first training question; or -1. */
const trainingAt = ({ comments, moves }: UnplayedGame): number =>
  moves.findIndex(({ commentsBefore }, ply) =>
    asksHere([...(moves[ply - 1]?.comments ?? comments), ...commentsBefore]),
  );

/** A page of text is written as a lone pass. */
function withoutLonePass(game: UnplayedGame): UnplayedGame {
  const [first, second] = game.moves;
  if (first?.san !== PASS || second) return game;
  return {
    ...game,
    comments: [...game.comments, ...first.comments],
    moves: [],
  };
}

/** On a bare board, the other side passes although it could move. */
function movesAlone(start: Situation, { tags, moves }: UnplayedGame): boolean {
  const [first, second] = moves;
  if (start.position) return false;
  if (!first || second?.san !== PASS) return tags.has(ALONE_TAG);
  return tags.has(ALONE_TAG) || played(start, first).after.turn !== start.turn;
}

const keepsLines = ({ tags }: UnplayedGame): boolean =>
  tags.has('StudyName') || !!tags.get('Site')?.includes('lichess.org/study');

/** The main line is the answer. A variation is a wrong try, or right if marked `!`. */
export function itemOf(
  fen: string,
  written: UnplayedGame,
): Omit<OwnItem, 'id'> {
  const game = withoutLonePass(written);
  const { comments, moves } = game;
  const isAlone = movesAlone(startOf({ fen }), game);
  let situation = startOf({ fen, isAlone });
  const training = trainingAt(game);
  const isShown = training < 0 && isWholeGame(game);
  const leads = moves[1]?.san !== PASS && leadsIn(game, situation.turn);
  const plies = training >= 0 ? training : Number(leads);
  let setup: Pick<OwnItem, 'fen' | 'played'> = { fen };
  for (const [ply, node] of moves.slice(0, plies).entries()) {
    const { san, after } = played(situation, node);
    setup = situation.position
      ? { fen: makeFen(situation.position), played: san }
      : { fen, played: ply > 0 ? `${setup.played} ${san}` : san };
    situation = after;
  }
  const reading: Reading = {
    pupil: situation.turn,
    isLesson: isLesson(game),
    noteOf: (comments) => noteOf(comments, keepsLines(game)),
  };
  const [first, ...rest] = moves.slice(plies);
  const question = [
    ...comments,
    ...(moves[plies - 1]?.comments ?? []),
    ...(first?.commentsBefore ?? []),
  ];
  const answer = first ? [{ ...first, commentsBefore: [] }, ...rest] : [];
  return {
    ...setup,
    ...reading.noteOf(question),
    moves: lineOf(situation, answer, reading),
    ...(isAlone && { isAlone }),
    ...(isShown && { isShown }),
  };
}
