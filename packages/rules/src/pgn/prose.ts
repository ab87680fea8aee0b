// Lines that are neither tags nor moves: a title, a heading, a book's text.
import { looksLikeMove, partsOf } from './tokens.ts';

const FIRST_MOVE = /(?<![\w.])1\s?\.\s*(?=\S{0,2}[a-h][1-8])/;

/** How much of a line is prose: none, all, or what stands before "1. e4". */
export function proseLength(line: string): number {
  const [opening = ''] = line.slice(0, 200).split(/[{(;]/);
  const tokens = opening
    .split(/[\s,)]+/)
    .flatMap(partsOf)
    .map(({ token }) => token);
  const first = tokens.find(({ type }) => type === 'move' || type === 'null');
  if (first?.type !== 'move' || looksLikeMove(first)) return 0;
  // After "1.", a word that is no move is a mistyped move, unless words follow.
  const isNumbered = tokens[0]?.type === 'number' && /^\d+\./.test(line);
  const hasMoves = tokens.some((it) => it.type === 'move' && looksLikeMove(it));
  if (isNumbered && (hasMoves || !/\p{L}{4}/u.test(first.text))) return 0;
  const start = line.search(FIRST_MOVE);
  return start > 0 ? start : line.length;
}
