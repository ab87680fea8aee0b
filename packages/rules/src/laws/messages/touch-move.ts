import type { TouchRuling } from '../touch-move.ts';
import { type Catalogue, the } from './voice.ts';

export const TOUCH_MOVE: Catalogue<TouchRuling> = {
  'touched-own': ({ piece }, { you }) => [
    'Touch it, move it',
    `${you(piece.color)} touched ${the(piece)}. It can move, so it is the piece that has to.`,
  ],
  'touched-enemy': ({ piece }, { own }) => [
    'Touch it, take it',
    `${own(piece)} was touched. It can be taken, so it has to be taken.`,
  ],
  'touched-both': ({ piece, other }, { you }) => [
    'Touch it, take it',
    `${you(piece.color)} touched both ${the(piece)} and ${the(other)}. So the ${piece.role} has to take it.`,
  ],
  'touched-castling': ({ piece, other }, { you }) => [
    'That starts castling',
    `${you(piece.color)} touched the king, and then ${the(other)}. So ${you(piece.color)} must castle with that rook.`,
  ],
  'touched-king-first': ({ piece }, { you }) => [
    'The king has to move',
    `${you(piece.color)} touched the king and a rook, but they cannot castle now. So the king must make another move.`,
  ],
  'touched-rook-first': ({ piece }, { you }) => [
    'To castle, touch the king first',
    `${you(piece.color)} touched ${the(piece)} before the king. So it cannot castle this turn, and it has to move if it can.`,
  ],
  'pawn-released': ({ piece, to }, { you }) => [
    'The pawn stays there',
    `${you(piece.color)} let go of the pawn on ${to}. Move it there again, and choose its new piece.`,
  ],
};
