import type { PositionFault } from '../board/faults.ts';

/** A part of a FEN that cannot be read. */
export interface SyntaxFault {
  readonly kind:
    | 'fen-fields'
    | 'fen-ranks'
    | 'fen-rank-length'
    | 'fen-piece'
    | 'fen-turn'
    | 'fen-castling'
    | 'fen-en-passant'
    | 'fen-counter';
  /** The offending text, cut short if long, or the count that is wrong. */
  readonly found: string;
  /** The rank concerned, from 1. */
  readonly rank?: number;
}

export type FenFault = SyntaxFault | PositionFault;

/** Users' text as it is kept in a fault or a ruling: short. */
export function excerpt(text: string): string {
  return text.length > 24 ? `${text.slice(0, 24)}…` : text;
}

export function syntaxFault(
  kind: SyntaxFault['kind'],
  found: string | number,
): SyntaxFault {
  return { kind, found: excerpt(String(found)) };
}
