// What the projector shows at one press, and an author's moves as a row of such.
import { type Color, type Move, opposite, type Position } from 'adoube/rules';
import say from '#words/slides';
import { fileOf } from '../../analysis/tactics/geometry.ts';
import { played } from '../../analysis/tactics/steps.ts';
import type { AuthorLine, AuthorMove } from '../../exercise/goals/lines.ts';
import { sketchNote } from '../../exercise/puzzles/line-task.ts';
import { mainLine } from '../../exercise/puzzles/tree.ts';
import type { Situation } from '../../exercise/situation.ts';
import type { Scene } from '../../exercise/task.ts';
import { commentOf } from '../../exercise/tell/lines.ts';
import type { Frame } from '../../exercise/tell/told.ts';
import { sanIn } from '../san.ts';

export interface Picture {
  readonly scene: Scene;
  readonly turn?: Color | undefined;
  /** Only where the whole Laws apply. */
  readonly position?: Position | undefined;
  /** What this is: the answer, a reply, a wrong try. */
  readonly label?: string | undefined;
  readonly tone?: 'good' | 'caution' | undefined;
  readonly headline: string;
  /** The move that the headline names. */
  readonly san?: string | undefined;
  readonly text: string;
  readonly options?: readonly string[] | undefined;
  /** What the eye gets from the board, beyond where the pieces are. */
  readonly spoken?: string | undefined;
}

/** In words, for those who do not read notation yet. It need not be legal. */
export function nameMove(situation: Situation, move: Move) {
  const { board, position } = situation;
  const piece = board.pieceAt(move.from);
  if (!piece) return undefined;
  const tried = situation.play(move);
  const made = tried.ok ? (tried.value.lastMove ?? move) : undefined;
  const isCastling = !!made && !!position && played(position, made).isCastling;
  return {
    headline: say('move-name', { ...move, role: piece.role, isCastling }),
    san: made && sanIn(situation, made),
  };
}

/** The board once a move has been made, without the marks of the question. */
export function pictureAfter(
  { orientation, exhibit }: Scene,
  before: Situation,
  { board, lastMove, turn, position }: Situation,
): Picture {
  const named = lastMove && nameMove(before, lastMove);
  const score = exhibit?.score?.isToPlay ? exhibit : undefined;
  const scene = { board, orientation, lastMove, exhibit: score };
  return { scene, turn, position, headline: '', text: '', ...named };
}

/** A verdict's words on the first picture of its line, and then each move by name. */
export const framePictures = (first: Picture, frames: readonly Frame[]) =>
  frames.map(({ board, lastMove, sketch, caption = '' }, i): Picture => {
    const scene = { ...first.scene, board, lastMove, sketch };
    const before = frames[i - 1]?.board;
    const piece = lastMove && before?.pieceAt(lastMove.from);
    if (!lastMove || !piece) return { ...first, scene };
    const { role, color } = piece;
    const isCastling = role === 'king' && isJump(lastMove);
    const headline = say('move-name', { ...lastMove, role, isCastling });
    const label = labelOf('game', color);
    return { scene, turn: opposite(color), label, headline, text: caption };
  });

const isJump = ({ from, to }: Move) => Math.abs(fileOf(from) - fileOf(to)) > 1;

type Kind = 'answer' | 'also-right' | 'wrong' | 'game' | 'side-line';

const TONES = {
  answer: 'good',
  'also-right': 'good',
  wrong: 'caution',
} as const;

const isToned = (kind: Kind): kind is keyof typeof TONES => kind in TONES;

const isExplained = (line: AuthorLine) =>
  line.length > 1 || !!commentOf(line[0]) || !!line[0]?.marks?.length;

function kindOf(
  first: AuthorMove | undefined,
  of: Kind,
  isOurs: boolean,
): Kind {
  if (!isOurs || (of !== 'answer' && of !== 'also-right')) return 'side-line';
  return first?.isRight ? 'also-right' : 'wrong';
}

/** A line move by move, and then each variation that has something to show. */
export function treeOf(
  scene: Scene,
  start: Situation,
  line: AuthorLine,
  kind: Kind,
): Picture[] {
  const branches = mainLine(start, line);
  const before = (ply: number) => branches[ply - 1]?.after ?? start;
  function kindAt(ply: number) {
    if (ply === 0 || kind === 'game') return kind;
    return before(ply).turn === start.turn ? 'game' : 'reply';
  }
  const main = branches.map(({ after, node }, ply) => {
    const picture = pictureAfter(scene, before(ply), after);
    return {
      ...picture,
      scene: { ...picture.scene, sketch: sketchNote(node) },
      label: labelOf(kindAt(ply), before(ply).turn),
      tone: isToned(kind) ? TONES[kind] : undefined,
      text: commentOf(node) ?? '',
    };
  });
  const others = line.flatMap(({ instead = [] }, ply) =>
    instead.flatMap((other) => {
      const from = before(ply);
      const is = kindOf(other[0], kind, from.turn === scene.orientation);
      const isShown = is === 'also-right' || isExplained(other);
      return isShown ? treeOf(scene, from, other, is) : [];
    }),
  );
  return [...main, ...others];
}

export const labelOf = (kind: Kind | 'reply', color: Color) =>
  say('label', { kind, color });
