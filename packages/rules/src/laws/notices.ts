// What the arbiter says before anything goes wrong.
import type { PlacedPiece } from '../board/board.ts';
import type { Color } from '../board/piece.ts';
import { kingToMove, type Position } from '../board/position.ts';
import type { Square } from '../board/square.ts';
import type { Cover } from './covers.ts';
import { CLAIM_ARTICLES, type Claim } from './endings.ts';
import { attacksOn, type Marks, marks } from './marks.ts';
import { squareBeside } from './refusals/en-passant.ts';
import type { Attempt } from './refusals/refusal.ts';

export type Notice = Marks &
  (
    | {
        readonly kind: 'how-it-moves';
        readonly piece: PlacedPiece;
        /** The special moves open to it now, and where each would land. */
        readonly castlesTo: readonly Square[];
        readonly takesEnPassant?: Square;
      }
    | {
        readonly kind: 'no-room' | 'cannot-stop-check';
        readonly piece: PlacedPiece;
        /** The pieces in its way, or the piece that gives check. */
        readonly others: readonly PlacedPiece[];
      }
    | {
        readonly kind: 'no-safe-square';
        readonly piece: PlacedPiece;
        readonly covers: readonly Cover[];
      }
    | {
        readonly kind: 'check';
        readonly king: PlacedPiece;
        readonly checkers: readonly PlacedPiece[];
        /** The three ways out. */
        readonly escapes: readonly Square[];
        readonly captures: readonly Attempt[];
        readonly blocks: readonly Attempt[];
      }
    | (Attempt & {
        readonly kind: 'en-passant-possible' | 'en-passant-played';
        readonly victim: Square;
      })
    | (Attempt & { readonly kind: 'castled'; readonly rookTo: Square })
    | { readonly kind: 'promoted'; readonly piece: PlacedPiece }
    | {
        readonly kind: 'draw-claimable';
        readonly claim: Claim;
        readonly color: Color;
      }
    | { readonly kind: 'draw-offered' | 'draw-declined'; readonly color: Color }
  );

/** The legal moves as attempts, a promotion counted once. */
function legalAttempts(position: Position): Attempt[] {
  return position
    .legalMoves()
    .filter(({ promotion }) => !promotion || promotion === 'queen')
    .flatMap(({ from, to }) => {
      const piece = position.board.pieceAt(from);
      return piece ? [{ piece, to }] : [];
    });
}

const takesEnPassant = (position: Position, { piece, to }: Attempt) =>
  piece.role === 'pawn' && to === position.enPassant;

function checkNotice(position: Position): Notice[] {
  const checkers = position.checkers();
  if (checkers.length === 0) return [];
  const king = kingToMove(position);
  const takesChecker = (attempt: Attempt) => {
    const isSpecial = takesEnPassant(position, attempt);
    const taken = isSpecial ? squareBeside(attempt) : attempt.to;
    return checkers.some(({ square }) => square === taken);
  };
  const answers = legalAttempts(position);
  const captures = answers.filter(takesChecker);
  const quiet = answers.filter((answer) => !takesChecker(answer));
  const steps = quiet.filter(({ piece }) => piece.role === 'king');
  const blocks = quiet.filter(({ piece }) => piece.role !== 'king');
  const escapes = steps.map(({ to }) => to).sort();
  const arrows = attacksOn(king.square, checkers);
  const marked = marks('3.9.1', { rings: [king, ...checkers], arrows });
  const ways = { escapes, captures, blocks };
  return [{ kind: 'check', king, checkers, ...ways, ...marked }];
}

function enPassantNotice(position: Position): Notice[] {
  const captures = legalAttempts(position).filter((attempt) =>
    takesEnPassant(position, attempt),
  );
  const [attempt] = captures;
  if (!attempt) return [];
  const victim = squareBeside(attempt);
  const pawns = captures.map(({ piece }) => piece);
  const marked = marks('3.7.3.1', {
    rings: [...pawns, { ...attempt.piece, square: victim }],
    arrows: attacksOn(attempt.to, pawns),
  });
  return [{ kind: 'en-passant-possible', ...attempt, victim, ...marked }];
}

/** What the player to move should know: check, en passant, draws to claim. */
export function positionNotices(
  position: Position,
  claims: readonly Claim[],
): Notice[] {
  const claimable = claims.map(
    (claim): Notice => ({
      kind: 'draw-claimable',
      claim,
      color: position.turn,
      ...marks(CLAIM_ARTICLES[claim]),
    }),
  );
  return [...checkNotice(position), ...enPassantNotice(position), ...claimable];
}
