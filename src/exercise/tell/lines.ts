// A puzzle, or an author's line, in words and marks. An author's text stays as it is.

import type { Color } from 'adoube/rules';
import common from '#words/common';
import say from '#words/puzzles';
import type { Played } from '../../analysis/tactics/steps.ts';
import { type Sketch, sketchOf, type Telling } from '../../coach/finding.ts';
import { labelled } from '../../coach/short-words.ts';
import { tellFault } from '../../coach/tell/fault.ts';
import { sketchMotif } from '../../coach/tell/motif.ts';
import { briefly, sentences } from '../../words/sentences.ts';
import type { Note } from '../goals/lines.ts';
import { wordsUnder } from '../own-words.ts';
import type { Clue } from '../puzzles/ask.ts';
import type {
  LineHint,
  LineQuestion,
  LineReply,
  LineVerdict,
  Prompt,
} from '../puzzles/facts.ts';
import { sketchNote } from '../puzzles/line-task.ts';
import type { Moral } from '../puzzles/moral.ts';
import type { Branch } from '../puzzles/tree.ts';
import type {
  Frame,
  Tellers,
  ToldQuestion,
  ToldReply,
  ToldVerdict,
} from './told.ts';

const commentOf = (note?: Note) => note?.comment || wordsUnder(note?.words).say;

/** What the opponent has played, and what is now asked. */
export const tellPrompt = ({ last, note, aim }: Prompt, you: Color) => ({
  news: last && say('opponent-played', { ...last, you }),
  ask: commentOf(note) ?? say.about(aim),
});

function captionOf(prompt: Prompt, you: Color): string {
  const { news, ask } = tellPrompt(prompt, you);
  return sentences(news, ask);
}

const tellClue = (clue: Clue, you: Color) => say.about({ ...clue, you });

export const LINE_QUESTIONS: Tellers<LineQuestion, ToldQuestion> = {
  'find-the-line': (question, you) => ({
    ask: common('to-move', { color: you }),
    hint: tellClue(question.clue, you),
    caption: captionOf(question, you),
    short: briefly(tellPrompt(question, you).ask),
  }),
};

export const LINE_REPLIES: Tellers<LineReply, ToldReply> = {
  'line-goes-on': (reply, you) => ({
    headline: say('keep-going'),
    praise: commentOf(reply.praise) ?? say('see-the-reply'),
    sketch: sketchNote(reply.praise),
    news: captionOf(reply, you),
    short: briefly(tellPrompt(reply, you).ask),
    marks: sketchNote(reply.note) ?? sketchOf([]),
  }),
};

export const LINE_HINTS: Tellers<LineHint, Telling> = {
  clue: ({ clue }, you) => ({
    words: labelled(common('hint'), tellClue(clue, you)),
    ...('threat' in clue && { sketch: sketchOf([], [clue.threat.move]) }),
  }),
  'the-piece': (hint, you) => ({
    words: labelled(common('hint'), say.about({ ...hint, you })),
    sketch: sketchOf([hint.step.piece.square]),
  }),
  'the-move': (hint, you) => ({
    words: say.about({ ...hint, you }),
    sketch: sketchOf([], [hint.step.move]),
  }),
};

const frameAfter = (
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
const framesOf = (step: Played, sketch: Sketch, line: readonly Played[]) => [
  frameAfter(step, sketch),
  ...line.map((it) => frameAfter(it, undefined, say('what-could-happen'))),
];

function tellAuthors({
  kind,
  line,
}: {
  kind: 'line-found' | 'wrong-try';
  line: readonly Branch[];
}): ToldVerdict {
  const { headline, text } = say(kind);
  const comments = sentences(...line.map(({ node }) => commentOf(node)));
  const caption = kind === 'wrong-try' ? say('what-could-happen') : undefined;
  const frames = line.map(({ after: { board, lastMove }, node }, i) => ({
    ...{ board, lastMove, sketch: sketchNote(node) },
    caption: i > 0 ? caption : undefined,
  }));
  const sketch =
    frames[0]?.sketch ?? sketchOf([line[0]?.deed.move.to ?? []].flat());
  return {
    words: { headline, text: comments || text, short: briefly(comments) },
    sketch,
    frames,
  };
}

function storyOf(moral: Moral & { kind: 'puzzle-solved' }, you: Color) {
  const { motif, key, plight = 'shields' } = moral;
  const [by] = motif?.attackers ?? [];
  const [front, back = front] = motif?.targets ?? [];
  if (!motif || !by || !front || !back) return undefined;
  const mover = key.landed;
  return say('story', { ...motif, by, front, back, mover, plight, you });
}

export const LINE_VERDICTS: Tellers<LineVerdict, ToldVerdict> = {
  'line-found': tellAuthors,
  'wrong-try': tellAuthors,
  'not-the-answer': (it) => ({ words: say.about(it) }),
  'try-punished'({ fault }, you) {
    const told = tellFault(fault, you);
    return { ...told, frames: framesOf(fault.step, told.sketch, fault.line) };
  },
  'try-answered'({ step, answer, why }, you) {
    const { headline, text } = say.about(why);
    const could = say('could-answer', { answer, you });
    const sketch = sketchOf([], [answer.move]);
    const words = { headline, text: sentences(could, text) };
    return { words, sketch, frames: framesOf(step, sketch, [answer]) };
  },
  'puzzle-solved'(moral, you) {
    const { motif, key, last, prize, theme } = moral;
    const plain = say('line-found');
    const text = sentences(storyOf(moral, you), prize && say.about(prize));
    const sketch = motif ? sketchMotif(motif) : sketchOf([]);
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
  'threat-parried'({ threat, step, defence, hasOthers, theme }, you) {
    const { piece, move, captured, after } = threat;
    const victim = after.isCheckmate() ? undefined : captured;
    const facts = { piece, victim, target: move.to, own: step.landed, you };
    const text = sentences(
      say('threatened', facts),
      say.about({ ...defence, ...facts }),
      hasOthers && say('other-ways'),
    );
    const isScholars = theme?.id === 'scholarsMate';
    return {
      words: { headline: say('threat-parried', { isScholars }), text },
      sketch: sketchOf([step.landed.square], [move]),
      lesson: theme?.lesson,
    };
  },
};
