// A puzzle, or an author's line, in words and marks. An author's text stays as it is.

import type { Color } from 'adoube/rules';
import common from '#words/common';
import say from '#words/puzzles';
import { sketchOf, type Telling } from '../../coach/finding.ts';
import { labelled } from '../../coach/short-words.ts';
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
import type { Branch } from '../puzzles/tree.ts';
import { tellBareTry } from './bare-tries.ts';
import { PUZZLE_VERDICTS } from './morals.ts';
import { sketchThreat, tellThreatComing } from './parries.ts';
import type { Tellers, ToldQuestion, ToldReply, ToldVerdict } from './told.ts';

export const commentOf = (note?: Note) =>
  note?.comment || wordsUnder(note?.words).say;

/** What the opponent has played, and what is now asked. */
export const tellPrompt = ({ last, note, aim }: Prompt, you: Color) => ({
  news: last && say('opponent-played', { ...last, you }),
  ask: commentOf(note) ?? say.about(aim),
});

/** Only a teacher knows which of their sentences asks the question, so none is cut. */
const shortAsk = (prompt: Prompt, you: Color) =>
  prompt.note?.comment || briefly(tellPrompt(prompt, you).ask);

/** A young learner is told the whole of a teacher's remark, up to this length. */
const REMARK_WORDS = 20;

function shortRemark(line: readonly Branch[], comments: string) {
  const remark = line[0]?.node?.comment;
  const fits = remark && remark.split(' ').length <= REMARK_WORDS;
  return fits ? remark : briefly(comments);
}

function captionOf(prompt: Prompt, you: Color): string {
  const { news, ask } = tellPrompt(prompt, you);
  return sentences(news, ask);
}

function tellClue(clue: Clue, you: Color) {
  if (clue.kind === 'see-the-threat') return tellThreatComing(clue.threat, you);
  const text = say.about({ ...clue, you });
  return { text, short: briefly(text) };
}

function sketchClue(clue: Clue) {
  if ('threat' in clue) return { sketch: sketchThreat(clue.threat) };
  return 'piece' in clue && { sketch: sketchOf([clue.piece.square]) };
}

export const LINE_QUESTIONS: Tellers<LineQuestion, ToldQuestion> = {
  'find-the-line': (question, you) => ({
    ask: common('to-move', { color: you }),
    hint: tellClue(question.clue, you).text,
    'short-hint': tellClue(question.clue, you).short,
    caption: captionOf(question, you),
    short: shortAsk(question, you),
  }),
};

export const LINE_REPLIES: Tellers<LineReply, ToldReply> = {
  'line-goes-on': (reply, you) => ({
    headline: say('keep-going', { feat: reply.feat?.kind ?? 'none' }),
    praise: commentOf(reply.praise) ?? say('see-the-reply'),
    sketch: sketchNote(reply.praise),
    news: captionOf(reply, you),
    short: shortAsk(reply, you),
    marks: sketchNote(reply.note) ?? sketchOf([]),
  }),
};

export const LINE_HINTS: Tellers<LineHint, Telling> = {
  clue: ({ clue }, you) => ({
    words: { headline: common('hint'), ...tellClue(clue, you) },
    ...sketchClue(clue),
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
    board,
    lastMove,
    sketch: sketchNote(node),
    caption: i > 0 ? caption : undefined,
  }));
  const sketch =
    frames[0]?.sketch ?? sketchOf([line[0]?.deed.move.to ?? []].flat());
  return {
    words: {
      headline,
      text: comments || text,
      short: shortRemark(line, comments),
    },
    sketch,
    frames,
  };
}

export const LINE_VERDICTS: Tellers<LineVerdict, ToldVerdict> = {
  'line-found': tellAuthors,
  'wrong-try': tellAuthors,
  'bare-try': tellBareTry,
  'not-the-answer': (it) => ({ words: say.about(it) }),
  ...PUZZLE_VERDICTS,
};
