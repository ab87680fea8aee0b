// A set as PGN, in the form of a Lichess study. It reads back as the same set.
import {
  type Color,
  makePgn,
  type PgnResult,
  type TreeMove,
  unwrap,
} from 'adoube/rules';
import say from '#words/set-files';
import { problemOf } from '../../course/worksheets/worksheet.ts';
import type { Exercise } from '../../exercise/exercise.ts';
import type { AuthorLine, AuthorMove } from '../../exercise/goals/lines.ts';
import { mainLine, startOf } from '../../exercise/puzzles/tree.ts';
import type { Situation } from '../../exercise/situation.ts';
import type { Scene } from '../../exercise/task.ts';
import { taskOf } from '../../exercise/task-of.ts';
import { sentences } from '../../words/sentences.ts';
import { fenAt } from '../position.ts';
import { questionOf } from '../questions.ts';
import { sanIn } from '../san.ts';
import { type BorrowedItem, isOwn, type OwnItem, type OwnSet } from '../set.ts';
import { titleOfItem } from '../tell.ts';
import { ALONE_TAG, PASS, SHOWN_TAG } from './chapter.ts';
import { BORROWED_TAG } from './chapters.ts';
import { commentsOf } from './notes.ts';

type Content = Omit<OwnItem, 'id'>;

const [GOOD, MISTAKE] = [1, 2];

const PASSED: TreeMove = {
  san: PASS,
  glyphs: [],
  commentsBefore: [],
  comments: [],
  variations: [],
};

/** A game's variations are no wrong tries. But a mate with no mark reads as right. */
function glyphsOn(san: string, isRight = false, isShown = false): number[] {
  if (isRight) return [GOOD];
  return isShown && !san.endsWith('#') ? [] : [MISTAKE];
}

function movesOf(
  start: Situation,
  line: AuthorLine,
  pupil: Color,
  isShown?: boolean,
): TreeMove[] {
  let situation = start;
  return mainLine(start, line).flatMap(({ deed, after }, i) => {
    const [before, node] = [situation, line[i]];
    situation = after;
    const variations = (node?.instead ?? []).map((other) => {
      const [first, ...rest] = movesOf(before, other, pupil, isShown);
      if (!first) return [];
      const glyphs =
        before.turn === pupil
          ? glyphsOn(first.san, other[0]?.isRight, isShown)
          : [];
      return [{ ...first, glyphs }, ...rest];
    });
    const made = {
      ...PASSED,
      san: sanIn(before, deed.move),
      comments: commentsOf(node ?? {}),
      variations,
    };
    const movesAgain = after.turn === before.turn && i + 1 < line.length;
    return movesAgain ? [made, PASSED] : made;
  });
}

function resultIn({ position, turn }: Situation): PgnResult {
  if (position?.isCheckmate()) return turn === 'white' ? '0-1' : '1-0';
  return position?.legalMoves().length === 0 ? '1/2-1/2' : '*';
}

function chapterOf(study: string, item: Content, name?: string): string {
  const { title = '', fen, played = '', comment, marks, isShown } = item;
  const start = startOf(item);
  const question = { comment, marks };
  const lead = (played.match(/\S+/g) ?? []).map(
    (move, i, all): AuthorMove =>
      i === all.length - 1 ? { move, ...question } : { move },
  );
  const { turn } = mainLine(start, lead).at(-1)?.after ?? start;
  const line = [...lead, ...item.moves];
  const tags = {
    Event: [study, title].filter(Boolean).join(': ') || '?',
    Site: 'Adoube',
    StudyName: study,
    ChapterName: title || undefined,
    SetUp: '1',
    FEN: fen,
    Orientation: turn,
    ChapterMode: line.length > 0 && !isShown ? 'gamebook' : undefined,
    [SHOWN_TAG]: isShown ? '1' : undefined,
    [ALONE_TAG]: item.isAlone ? '1' : undefined,
    [BORROWED_TAG]: name,
  };
  return makePgn({
    tags: new Map(
      Object.entries(tags).flatMap(([tag, value]) =>
        value === undefined ? [] : [[tag, value]],
      ),
    ),
    ...(start.position && {
      start: start.position,
      result: resultIn(mainLine(start, line).at(-1)?.after ?? start),
    }),
    comments: lead.length > 0 ? [] : commentsOf(question),
    moves: movesOf(start, line, turn, isShown),
  });
}

const marksOn = ({ sketch, stars = [] }: Scene): string[] => [
  ...stars,
  ...(sketch?.squares ?? []),
  ...(sketch?.arrows ?? []).map(({ from, to }) => from + to),
];

/** Nothing, unless the sides take turns. */
function solutionOf(exercise: Exercise): AuthorLine | undefined {
  const task = taskOf(exercise);
  if (exercise.goal.kind === 'line') return exercise.goal.moves;
  if (task.mechanic !== 'move') return undefined;
  const moves = task.solve(task.situation, []);
  if (!task.situation.position && moves.length > 1) return undefined;
  let { situation } = task;
  return moves.map((move) => {
    const san = sanIn(situation, move);
    situation = unwrap(situation.play(move));
    return { move: san };
  });
}

/** An answer that is no line of moves is given in words. */
function contentOf(exercise: Exercise): Content {
  const { scene, ask, text, options, answer, reason, others } =
    problemOf(exercise);
  const task = taskOf(exercise);
  const fen = fenAt(
    'situation' in task
      ? task.situation
      : { board: scene.board, turn: scene.orientation },
  );
  const asked = [text, ask, ...options].filter(Boolean).join('\n');
  const key = sentences(reason, others);
  const marks = marksOn(scene);
  const moves = solutionOf(exercise);
  if (!moves) {
    const comment = `${asked}\n\n${say('the-answer', { answer: sentences(answer, key) })}`;
    return { fen, comment, marks, moves: [] };
  }
  const told = moves.map((node, i) =>
    i === moves.length - 1 ? { ...node, comment: key } : node,
  );
  return { fen, comment: asked, marks, moves: told };
}

/** One that this release does not have keeps only its name. */
async function borrowedChapter(study: string, item: BorrowedItem) {
  const question = await questionOf(item);
  const content = question
    ? contentOf(question.exercise)
    : { fen: fenAt(startOf({})), moves: [] };
  return chapterOf(study, { ...content, title: titleOfItem(item) }, item.name);
}

/** `pause` lets the page draw between chapters. */
export async function pgnOfSet(
  { title, items }: OwnSet,
  pause?: () => Promise<void>,
): Promise<string> {
  let text = '';
  for (const item of items) {
    await pause?.();
    text += isOwn(item)
      ? chapterOf(title, item)
      : await borrowedChapter(title, item);
  }
  return text;
}
