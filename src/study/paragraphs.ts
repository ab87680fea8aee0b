// A tree laid out as a book does it: a paragraph for each stretch of a line.

import type { GameTree, Position, TreeMove } from 'adoube/rules';
import { wordsIn } from './notes.ts';
import type { Branch, Line, Place } from './place.ts';

export interface WrittenMove {
  readonly move: TreeMove;
  readonly place: Place;
  /** "12." or "12…"; empty where Black's move follows straight on. */
  readonly number: string;
}

/** Plies since White's first move. */
export const plyOf = ({ fullmoves, turn }: Position): number =>
  (fullmoves - 1) * 2 + (turn === 'white' ? 0 : 1);

export const numberOf = (ply: number): string =>
  `${(ply >> 1) + 1}${ply % 2 === 0 ? '.' : '…'}`;

function layOut(
  paragraphs: WrittenMove[][],
  line: Line,
  branches: readonly Branch[],
  first: number,
): void {
  let paragraph: WrittenMove[] = [];
  for (const [index, move] of line.entries()) {
    const ply = first + index;
    const last = paragraph.at(-1)?.move;
    const follows =
      last && !wordsIn([...last.comments, ...move.commentsBefore]);
    const number = follows && ply % 2 === 1 ? '' : numberOf(ply);
    if (!last) paragraphs.push(paragraph);
    paragraph.push({ move, place: { branches, ply: index + 1 }, number });
    for (const [i, variation] of move.variations.entries()) {
      layOut(paragraphs, variation, [...branches, [index, i]], ply);
      paragraph = [];
    }
  }
}

export function paragraphsOf(tree: GameTree): WrittenMove[][] {
  const paragraphs: WrittenMove[][] = [];
  layOut(paragraphs, tree.moves, [], plyOf(tree.start));
  return paragraphs;
}
