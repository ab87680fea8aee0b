import type { Arrow, Square } from 'adoube/rules';
import type { Miniature } from './MiniBoard.tsx';

/** A picture of `span` squares each way. Its `marks` are arrows such as "g1f3", and squares. */
export function corner(span: number, fen: string, marks: string): Miniature {
  const all = marks
    .split(' ')
    .map((it) => it.match(/../g) as [Square, Square?]);
  return {
    span,
    fen,
    squares: all.flatMap(([from, to]) => (to ? [] : from)),
    arrows: all.flatMap(([from, to]): Arrow[] => (to ? [{ from, to }] : [])),
  };
}
