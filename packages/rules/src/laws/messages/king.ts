import type {
  CastlingRefusal,
  KingSafetyRefusal,
} from '../refusals/refusal.ts';
import { agree, all, type Catalogue, the } from './voice.ts';

export const KING_SAFETY: Catalogue<KingSafetyRefusal> = {
  'king-into-attack': ({ piece, to, attackers }, { your }) => [
    'That square is not safe',
    `${all(attackers)} attacks ${to}. ${your(piece.color)} king may never step where it could be taken.`,
  ],
  'king-takes-defended': ({ piece, to, attackers }, { your }) => [
    'That piece is guarded',
    `${all(attackers)} guards ${to}. If ${your(piece.color)} king took there, it could be taken itself.`,
  ],
  'king-stays-in-line': ({ piece, to, attackers }, { your }) => [
    'Still in check',
    `On ${to}, ${your(piece.color)} king would still be in line with ${all(attackers)}. It has to step off that line.`,
  ],
  'kings-touch': ({ piece, to, attackers }, { your }) => [
    'Kings cannot stand together',
    `On ${to}, ${your(piece.color)} king would be next to ${all(attackers)}. The kings must always have a square between them.`,
  ],
  pinned: ({ piece, attackers }, { your }) => [
    `${your(piece.color)} ${piece.role} is pinned`,
    `If ${the(piece)} moved, ${all(attackers)} would attack ${your(piece.color)} king. Another piece has to move.`,
  ],
  'pinned-to-line': ({ piece, attackers }, { your }) => [
    `${your(piece.color)} ${piece.role} is pinned`,
    `${the(piece)} shields ${your(piece.color)} king from ${all(attackers)}. It may move only along the line between them.`,
  ],
  'check-ignored': ({ piece, attackers }, { your }) => [
    `${your(piece.color)} king is in check`,
    `${all(attackers)} is attacking ${your(piece.color)} king, and that move would not stop it. The king must be saved first.`,
  ],
  'double-check': ({ piece, attackers }, { your }) => [
    'Double check',
    `${all(attackers)} both attack ${your(piece.color)} king. No other piece can stop two checks at once, so the king must move.`,
  ],
  'en-passant-exposes-king': ({ piece, attackers }, { your }) => [
    'That capture uncovers the king',
    `Taking en passant would clear both pawns away. Then ${all(attackers)} would attack ${your(piece.color)} king.`,
  ],
};

export const CASTLING: Catalogue<CastlingRefusal> = {
  'castling-king-moved': ({ piece }, { your, you }) => [
    'The king has moved',
    `${your(piece.color)} king has already moved, so ${you(piece.color)} cannot castle in this game. Going back to its first square does not help.`,
  ],
  'castling-rook-moved': ({ rook }, { own }) => [
    'That rook has moved',
    `${own(rook)} has already moved, so the king cannot castle with it. Going back to its first square does not help.`,
  ],
  'castling-right-lost': ({ piece, rook }, { your }) => [
    'Too late to castle',
    `${your(piece.color)} king or ${the(rook)} has already moved. To castle, neither may have moved, even if it came back.`,
  ],
  'castling-no-rook': ({ piece }, { your }) => [
    'No rook to castle with',
    `${your(piece.color)} rook on that side has moved or been taken. Castling needs a rook that is still on its first square.`,
  ],
  'castling-wrong-distance': ({ piece, to }, { your }) => [
    'Too far for the king',
    `A king moves one square, or exactly two when it castles. Castling on that side would put ${your(piece.color)} king on ${to}.`,
  ],
  'castling-rook-first': ({ piece, rook }, { own }) => [
    'Castle with the king',
    `Castling is a move of the king. Move ${own(piece)} towards ${the(rook)}, and the rook will jump over by itself.`,
  ],
  'castling-blocked': ({ blockers }) => [
    'No room to castle yet',
    `${all(blockers)} ${agree(blockers, 'is', 'are')} in the way. The king and the rook both need a clear path.`,
  ],
  'castling-in-check': ({ piece, attackers }, { your }) => [
    'No castling out of check',
    `${all(attackers)} ${agree(attackers, 'is', 'are')} attacking ${your(piece.color)} king. A king in check must be saved some other way.`,
  ],
  'castling-through-attack': ({ piece, attacked, attackers }, { your }) => [
    'No castling through an attack',
    `${your(piece.color)} king would have to cross ${attacked}, and ${all(attackers)} ${agree(attackers, 'attacks', 'attack')} that square.`,
  ],
  'castling-into-attack': ({ piece, attacked, attackers }, { your }) => [
    'No castling into check',
    `${your(piece.color)} king would land on ${attacked}, where ${all(attackers)} would attack it.`,
  ],
};
