// Every reason for which a move is refused.
import type { PlacedPiece } from '../../board/board.ts';
import type { Color, Role } from '../../board/piece.ts';
import type { Square } from '../../board/square.ts';
import { type Marks, marks } from '../marks.ts';

/** A piece that someone tried to move, and where to. */
export interface Attempt {
  readonly piece: PlacedPiece;
  readonly to: Square;
}

/** Articles 3.1 to 3.8.1: the piece does not move so. */
export type MovementRefusal = Marks &
  Attempt &
  (
    | {
        readonly kind:
          | 'not-moved'
          | 'wrong-shape'
          | 'pawn-backwards'
          | 'pawn-sideways'
          | 'pawn-off-course'
          | 'pawn-too-far'
          | 'pawn-late-double-step'
          | 'pawn-distant-capture'
          | 'pawn-nothing-to-capture'
          | 'promotion-missing'
          | 'promotion-too-soon'
          | 'promotion-not-a-pawn'
          | 'promotion-wrong-piece';
      }
    | {
        readonly kind:
          | 'own-piece'
          | 'blocked'
          | 'pawn-blocked'
          | 'pawn-cannot-jump';
        readonly blocker: PlacedPiece;
      }
  );

export type EnPassantRefusal = Marks &
  Attempt & {
    readonly kind:
      | 'en-passant-late'
      | 'en-passant-single-step'
      | 'en-passant-not-a-pawn'
      | 'en-passant-wrong-square';
    readonly victim: PlacedPiece;
  };

/** Article 3.9.2: the king would stand in check. */
export type KingSafetyRefusal = Marks &
  Attempt & {
    readonly kind:
      | 'king-into-attack'
      | 'king-takes-defended'
      | 'king-stays-in-line'
      | 'kings-touch'
      | 'pinned'
      | 'pinned-to-line'
      | 'check-ignored'
      | 'double-check'
      | 'en-passant-exposes-king';
    readonly attackers: readonly PlacedPiece[];
  };

/** `piece` is the king, and `to` the square where castling would put it. */
export type CastlingRefusal = Marks &
  Attempt &
  (
    | {
        readonly kind:
          | 'castling-king-moved'
          | 'castling-no-rook'
          | 'castling-wrong-distance';
      }
    | {
        readonly kind:
          | 'castling-rook-moved'
          | 'castling-right-lost'
          | 'castling-rook-first';
        readonly rook: PlacedPiece;
      }
    | {
        readonly kind: 'castling-blocked';
        readonly blockers: readonly PlacedPiece[];
      }
    | {
        readonly kind:
          | 'castling-in-check'
          | 'castling-through-attack'
          | 'castling-into-attack';
        readonly attacked: Square;
        readonly attackers: readonly PlacedPiece[];
      }
  );

/** The move names no piece that could play it, or more than one. */
export type NamingRefusal = Marks &
  (
    | { readonly kind: 'unreadable'; readonly text: string }
    | { readonly kind: 'empty-square'; readonly from: Square }
    | { readonly kind: 'wrong-color'; readonly piece: PlacedPiece }
    | {
        readonly kind: 'no-such-piece';
        readonly color: Color;
        readonly role: Role;
        /** The file, rank or square that was named; empty if none was. */
        readonly where: string;
      }
    | {
        readonly kind: 'ambiguous' | 'capture-needs-file' | 'castling-notation';
        readonly pieces: readonly PlacedPiece[];
        readonly to: Square;
        /** How to write each move that may have been meant. */
        readonly spellings: readonly string[];
      }
  );

export type MoveRefusal =
  | MovementRefusal
  | EnPassantRefusal
  | KingSafetyRefusal
  | CastlingRefusal
  | NamingRefusal;

/** An attempt with its piece and `others` ringed and its target crossed. */
export function markAttempt(
  article: string,
  { piece, to }: Attempt,
  others: readonly PlacedPiece[] = [],
): Attempt & Marks {
  const rings = [piece, ...others];
  const isRinged = rings.some(({ square }) => square === to);
  const crosses = isRinged ? [] : [to];
  return { piece, to, ...marks(article, { rings, crosses }) };
}
