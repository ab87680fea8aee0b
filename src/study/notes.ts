// What is written and drawn on a move, or on the game ahead of its first.
import {
  type Comment,
  makeComment,
  parseComment,
  type Shape,
  type TreeMove,
} from 'adoube/rules';
import { type Study, withMove } from './edit.ts';
import { rivalsOf } from './glyphs.ts';
import { moveAt } from './place.ts';

type Notes = Pick<TreeMove, 'comments' | 'glyphs'>;

export const notesAt = ({ tree, place }: Study): Notes =>
  moveAt(tree, place) ?? tree;

function withNotes({ tree, place }: Study, notes: Partial<Notes>): Study {
  const move = moveAt(tree, place);
  if (!move) return { tree: { ...tree, ...notes }, place };
  return { tree: withMove(tree, place, { ...move, ...notes }), place };
}

/** Several comments in a row, read as one. */
export const commentIn = (comments: readonly string[]): Comment =>
  parseComment(comments.join('\n'));

/** Commands, and the marks that ask for a printed diagram. */
const MARK = new RegExp(
  `(?:${[
    /\[%[\w#]+(?:\s(?:"[^"\n]*"|[^[\]"])*|\s[^[\]]*)?\]/,
    /(?:\bDiagram )?\[(?:#|[dD]|(?:pgn)?[dD]iagram)\]|\bDiagram #|\(D\)/,
    /@@StartFEN@@[^@]*@@EndFEN@@|@@\w+@@/,
  ]
    .map(({ source }) => source)
    .join('|')}) ?`,
  'g',
);

/** A lone "#" asks for a diagram too, and some courses spell out brackets. */
const textOf = (comments: readonly string[]): string =>
  comments
    .map((it) => (it === '#' ? '[#]' : it))
    .join('\n')
    .replace(/@@Start(Square)?Bracket@@/g, '(')
    .replace(/@@End(Square)?Bracket@@/g, ')');

/** A comment's words, without the marks that other programs put in it. */
export const wordsIn = (comments: readonly string[]): string =>
  textOf(comments).replace(MARK, '').trim();

function reworded(comments: readonly string[], words: string): string[] {
  // A mark that is typed would otherwise be kept again at every further key.
  const typed = words.replaceAll('[%', '[ %');
  const marks = (textOf(comments).match(MARK) ?? [])
    .map((mark) => mark.trim())
    .filter((mark) => !typed.includes(mark));
  const parts = [...marks, typed];
  const text = parts.map((part) => part.trim()).join(' ');
  return text.trim() ? [text.trim()] : [];
}

export function withWords(study: Study, words: string): Study {
  return withNotes(study, {
    comments: reworded(notesAt(study).comments, words),
  });
}

export function withWordsBefore({ tree, place }: Study, words: string): Study {
  const move = moveAt(tree, place);
  if (!move) return { tree, place };
  const commentsBefore = reworded(move.commentsBefore, words);
  return { tree: withMove(tree, place, { ...move, commentsBefore }), place };
}

export function withShapes(study: Study, shapes: readonly Shape[]): Study {
  const text = makeComment({ ...commentIn(notesAt(study).comments), shapes });
  return withNotes(study, { comments: text ? [text] : [] });
}

/** Drawn again, a shape is rubbed out; in another colour, it is recoloured. */
export function toggled(shapes: readonly Shape[], shape: Shape): Shape[] {
  const twin = shapes.find(
    (it) => it.from === shape.from && it.to === shape.to,
  );
  const others = shapes.filter((it) => it !== twin);
  return twin?.color === shape.color ? others : [...others, shape];
}

export function toggleShape(study: Study, shape: Shape): Study {
  const { shapes = [] } = commentIn(notesAt(study).comments);
  return withShapes(study, toggled(shapes, shape));
}

/** A move has one verdict, and so has its position. */
export function toggleGlyph(study: Study, glyph: number): Study {
  const { glyphs } = notesAt(study);
  const others = glyphs.filter((it) => !rivalsOf(glyph).includes(it));
  const chosen = glyphs.includes(glyph) ? others : [...others, glyph];
  return withNotes(study, { glyphs: chosen.toSorted((a, b) => a - b) });
}
