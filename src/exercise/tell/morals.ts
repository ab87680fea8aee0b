// A puzzle's last word on a move: why it worked, or why it does not.
import type { Arrow, Color, PlacedPiece, Square } from 'adoube/rules';
import say from '#words/puzzles';
import type { Played } from '../../analysis/tactics/steps.ts';
import { type Sketch, sketchOf } from '../../coach/finding.ts';
import { tellFault } from '../../coach/tell/fault.ts';
import { sketchMotif } from '../../coach/tell/motif.ts';
import { sentences } from '../../words/sentences.ts';
import type { LineVerdict } from '../puzzles/facts.ts';
import type { Moral } from '../puzzles/moral.ts';
import type { Tale } from '../puzzles/tale.ts';
import { tellParry, tellThreatStanding } from './parries.ts';
import type { Frame, Tellers, ToldVerdict } from './told.ts';

export const frameAfter = (
  step: Played,
  sketch?: Sketch,
  caption?: string,
): Frame => ({
  board: step.after.board,
  lastMove: step.move,
  sketch,
  caption,
});

/** The move with its marks, and then what would follow it. */
export const framesOf = (
  step: Played,
  sketch: Sketch,
  line: readonly Played[],
  then?: Sketch,
) => [
  frameAfter(step, sketch),
  ...line.map((it, i) =>
    frameAfter(it, i === 0 ? then : undefined, say('what-could-happen')),
  ),
];

const arrow = ({ square: from }: PlacedPiece, to: Square): Arrow => ({
  from,
  to,
});

const squaresOf = (pieces: readonly PlacedPiece[]) =>
  pieces.map(({ square }) => square);

function sketchTale(tale: Tale): Sketch {
  const {
    landed,
    after: { board },
  } = tale.shown;
  switch (tale.kind) {
    case 'guard-taken':
    case 'guard-drawn': {
      const { guard, square } = tale;
      const { move } = tale.kind === 'guard-drawn' ? tale.reply : tale.blow;
      return sketchOf([guard.square, square], [move, arrow(guard, square)]);
    }
    case 'lured': {
      const { move, landed: lured } = tale.reply;
      const { by = landed, other = lured } = tale.sequel;
      const attacks = [arrow(landed, lured.square), arrow(by, other.square)];
      return sketchOf(squaresOf([lured, other]), [
        move,
        ...attacks.slice(0, other === lured ? 1 : 2),
      ]);
    }
    case 'in-between':
      return sketchOf(squaresOf([landed, tale.unpaid]), [tale.retake.move]);
    case 'trapped': {
      const { square } = tale.piece;
      const arrows = board
        .attackers(square, landed.color)
        .map((it) => arrow(it, square));
      return sketchOf([square], arrows, tale.squares);
    }
    case 'smothered': {
      const { square } = tale.king;
      return sketchOf(board.attacks(square), [arrow(landed, square)]);
    }
    case 'promoted':
      return sketchOf([landed.square]);
  }
}

type Solved = Moral & { kind: 'puzzle-solved' };

function sketchMoral({ motif, tale, key, second }: Solved): Sketch {
  if (tale) return sketchTale(tale);
  const sketch = motif ? sketchMotif(motif) : sketchOf([]);
  if (!second) return sketch;
  const { square } = second;
  return sketchOf(
    [...sketch.squares, square],
    [...sketch.arrows, arrow(key.landed, square)],
  );
}

function storyOf(moral: Solved, you: Color) {
  const { motif, tale, key, plight = 'shields' } = moral;
  if (tale?.kind === 'lured') {
    const { kind: how, by = key.landed, other = by } = tale.sequel;
    return say('lured', { ...tale, how, by, other, you });
  }
  if (tale) return say.about({ ...tale, you });
  const [by] = motif?.attackers ?? [];
  const [front, back = front] = motif?.targets ?? [];
  if (!motif || !by || !front || !back) return undefined;
  const mover = key.landed;
  return say('story', { ...motif, by, front, back, mover, plight, you });
}

type PuzzleVerdict = Exclude<
  LineVerdict,
  { kind: 'line-found' | 'wrong-try' | 'bare-try' | 'not-the-answer' }
>;

export const PUZZLE_VERDICTS: Tellers<PuzzleVerdict, ToldVerdict> = {
  'try-punished'({ fault }, you) {
    const told = tellFault(fault, you, { namesTerms: false });
    return { ...told, frames: framesOf(fault.step, told.sketch, fault.line) };
  },
  'try-answered'({ step, answer, why }, you) {
    const { headline, text } =
      why.kind === 'chance-gone'
        ? {
            headline: say('lapse', why),
            text: say.about({ ...why.undoing, answer }),
          }
        : say.about(why);
    const could = say('could-answer', { answer, you });
    const sketch = sketchOf([], [answer.move]);
    const words = { headline, text: sentences(could, text) };
    return { words, sketch, frames: framesOf(step, sketch, [answer]) };
  },
  'not-asked': (it) => ({
    words: say.about(it),
    sketch: sketchOf([it.step.move.to]),
  }),
  'threat-stands'({ step, threat, isNamed }, you) {
    const told = tellThreatStanding(threat, isNamed, you);
    const then = threat.motif && sketchMotif(threat.motif);
    return { ...told, frames: framesOf(step, told.sketch, threat.line, then) };
  },
  'puzzle-solved'(moral, you) {
    const { motif, tale, key, last, second, prize, theme } = moral;
    const plain = say('line-found');
    const text = sentences(
      storyOf(moral, you),
      second && say('meanwhile', { mover: key.landed, second }),
      tale?.kind === 'promoted' &&
        tale.edge &&
        say.about({ ...tale.edge, you }),
      prize && say.about(prize),
    );
    const sketch = sketchMoral(moral);
    return {
      words: {
        headline: motif ? say('solved-by', motif) : plain.headline,
        text: text || plain.text,
      },
      sketch,
      frames:
        key === last
          ? [frameAfter(last, sketch)]
          : [frameAfter(last), frameAfter(key, sketch, say('a-look-back'))],
      lesson: theme?.lesson,
    };
  },
  'threat-parried': (moral, you) => ({
    ...tellParry(moral, you),
    lesson: moral.theme?.lesson,
  }),
};
