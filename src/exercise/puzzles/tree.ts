// An author's moves, followed on a board: with kings, or bare.
import { judgeMove, type Move, parsePosition, unwrap } from 'adoube/rules';
import {
  isSameMove,
  type Played,
  played,
} from '../../analysis/tactics/steps.ts';
import type { Setup } from '../exercise.ts';
import type { AuthorLine, AuthorMove, LineGoal } from '../goals/lines.ts';
import { boardOf, colorIn, gameOf, pieceIn } from '../setup.ts';
import {
  boardSituation,
  positionSituation,
  type Situation,
} from '../situation.ts';

/** As much of a move as a bare board can tell. */
export type Deed = Pick<Played, 'piece' | 'move' | 'captured'> &
  Partial<Played>;

/** A move made, and what the author has on it. */
export interface Branch {
  readonly deed: Deed;
  readonly after: Situation;
  /** Missing if the author did not think of it. */
  readonly node: AuthorMove | undefined;
  /** The author's moves after it. */
  readonly rest: AuthorLine;
  readonly isRight: boolean;
}

const WRITTEN = /^([KQRBN])?([a-h]?[1-8]?)x?([a-h][1-8])=?([QRBNqrbn])?[+#]?$/;
const LETTERS = {
  pawn: undefined,
  knight: 'N',
  bishop: 'B',
  rook: 'R',
  queen: 'Q',
  king: 'K',
};

/** The one legal move that SAN or UCI names. */
export function moveNamed(
  situation: Situation,
  text: string,
): Move | undefined {
  if (situation.position) {
    const judged = judgeMove(situation.position, text);
    return judged.ok ? judged.value : undefined;
  }
  const [, letter, origin = '', target, promoted] = WRITTEN.exec(text) ?? [];
  const isUci = !letter && origin.length === 2;
  const [move, another] = situation
    .moves()
    .filter(({ from, to }) => to === target && from.includes(origin))
    .filter((it) => LETTERS[it.promotion ?? 'pawn'] === promoted?.toUpperCase())
    .filter(
      ({ from }) =>
        isUci || LETTERS[pieceIn(situation.board, from).role] === letter,
    );
  return another ? undefined : move;
}

function authorsMove(situation: Situation, text: string): Move {
  const move = moveNamed(situation, text);
  if (!move) throw new Error(`The author's move ${text} cannot be played`);
  return move;
}

/** Where `move` leads, when `line` is the author's answer in `situation`. */
function branchOf(situation: Situation, line: AuthorLine, tried: Move): Branch {
  const after = unwrap(situation.play(tried));
  const { board, position } = situation;
  const move = after.lastMove ?? tried;
  const deed = position
    ? played(position, move)
    : {
        piece: pieceIn(board, move.from),
        move,
        captured: board.pieceAt(move.to),
      };
  const [node, ...rest] =
    [line, ...(line[0]?.instead ?? [])].find(
      ([it]) => it && isSameMove(move, authorsMove(situation, it.move)),
    ) ?? [];
  const isRight = node
    ? node === line[0] || !!node.isRight
    : !!after.position?.isCheckmate();
  return { deed, after, node, rest, isRight };
}

/** A branch for each move of the trail. */
export function follow(
  start: Situation,
  line: AuthorLine,
  trail: readonly Move[],
) {
  let last = { after: start, rest: line };
  return trail.map((move) => {
    const branch = branchOf(last.after, last.rest, move);
    last = branch;
    return branch;
  });
}

/** The author's line, played to its end. */
export function mainLine(start: Situation, line: AuthorLine): Branch[] {
  let situation = start;
  return line.map((node, i) => {
    const move = authorsMove(situation, node.move);
    const branch = branchOf(situation, line.slice(i), move);
    situation = branch.after;
    return branch;
  });
}

/** Before any move that is `played`. A position with no kings is a bare board. */
export function startOf({
  fen,
  isAlone,
}: Setup & Pick<LineGoal, 'isAlone'>): Situation {
  if (!fen) return positionSituation(gameOf({}).position);
  const read = parsePosition(fen);
  return read.ok
    ? positionSituation(read.value)
    : boardSituation(
        boardOf({ fen }),
        colorIn({ fen }),
        isAlone ? 'alone' : 'if-able',
      );
}
