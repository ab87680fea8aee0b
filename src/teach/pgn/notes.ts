// A teacher's words and marks, out of PGN's comments and into them.
import { makeComment, parseComment } from 'adoube/rules';
import type { Note } from '../../exercise/goals/lines.ts';
import { moveFrom } from '../../exercise/setup.ts';
import { markFor } from '../set.ts';

/** What would end a comment or begin a command, and the small form that stands in. */
const DISGUISES = [
  ['{', '﹛'],
  ['}', '﹜'],
  ['[%', '[﹪'],
  ['[#', '[﹟'],
] as const;

const disguised = (text: string): string =>
  DISGUISES.reduce((so, [sign, small]) => so.replaceAll(sign, small), text);

const undisguised = (text: string): string =>
  DISGUISES.reduce((so, [sign, small]) => so.replaceAll(small, sign), text);

/** Such as Lichess's [%anno …]. ChessBase writes [#] for a diagram. */
const COMMAND = /\[%\w+(?:\s(?:"[^"]*"|[^[\]"])*)?\] ?|\[#\] ?/g;

/** ChessBase's training question: a language, and then its words. */
const TRAINING = /\[%tqu\s+(?:"\w{0,3}",\s*"([^"]*)")?/;

export const asksHere = (comments: readonly string[]): boolean =>
  comments.some((it) => TRAINING.test(it));

function wordsIn(comment: string): string {
  const [, question = ''] = TRAINING.exec(comment) ?? [];
  return `${comment.replace(COMMAND, '')} ${question}`.trim();
}

/** Most programs break a comment's lines wherever the margin falls. */
export function noteOf(comments: readonly string[], keepsLines: boolean): Note {
  const parsed = comments.map(parseComment);
  const texts = parsed.map(({ text }) => wordsIn(text)).filter(Boolean);
  const text = undisguised(texts.join(' '));
  const comment = keepsLines ? text : text.replace(/\s+/g, ' ');
  const marks = parsed.flatMap(({ shapes = [] }) => shapes).map(markFor);
  return {
    ...(comment && { comment }),
    ...(marks.length > 0 && { marks: [...new Set(marks)] }),
  };
}

export function commentsOf({ comment = '', marks = [] }: Note): string[] {
  const shapes = marks.map(
    (it) => ({ ...moveFrom(it.padEnd(4, it)), color: 'green' }) as const,
  );
  const drawn = makeComment({ text: '', shapes });
  return [disguised(comment.trim()), drawn].filter(Boolean);
}
