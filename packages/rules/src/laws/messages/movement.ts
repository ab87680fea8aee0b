import type { Role } from '../../board/piece.ts';
import { indexOf, isLight } from '../../board/square.ts';
import type {
  Attempt,
  EnPassantRefusal,
  MovementRefusal,
} from '../refusals/refusal.ts';
import { type Catalogue, the } from './voice.ts';

export const HOW_IT_MOVES: Record<Role, string> = {
  pawn: 'A pawn steps one square forward, or two on its first move. It takes one square diagonally forward.',
  knight:
    'A knight jumps in an L: two squares one way, then one to the side. It can hop over other pieces.',
  bishop:
    'A bishop slides diagonally, from corner to corner, as far as the way is clear.',
  rook: 'A rook slides in a straight line: up, down or sideways, as far as the way is clear.',
  queen:
    'A queen slides up, down, sideways or diagonally, as far as the way is clear.',
  king: 'A king steps one square in any direction, but never where it could be taken.',
};

const SHAPE: Record<Role, readonly [headline: string, rule: string]> = {
  pawn: ['Pawns walk forward', 'A pawn steps straight ahead.'],
  knight: [
    'Knights jump in an L',
    'A knight goes two squares one way, then one to the side.',
  ],
  bishop: [
    'Bishops move diagonally',
    'A bishop slides from corner to corner, without turning.',
  ],
  rook: [
    'Rooks move in straight lines',
    'A rook slides up, down or sideways, without turning.',
  ],
  queen: [
    'The queen keeps to one line',
    'A queen slides up, down, sideways or diagonally, without turning.',
  ],
  king: [
    'The king takes one step',
    'A king moves just one square, in any direction.',
  ],
};

const shade = (square: string) => (isLight(indexOf(square)) ? 'light' : 'dark');

const isWrongShade = ({ piece, to }: Attempt): boolean =>
  piece.role === 'bishop' && shade(piece.square) !== shade(to);

const CHOICES = 'a queen, rook, bishop or knight';

export const MOVEMENT: Catalogue<MovementRefusal | EnPassantRefusal> = {
  'not-moved': ({ piece }, { own }) => [
    'A piece has to go somewhere',
    `${own(piece)} is already there. Nobody may skip a turn in chess.`,
  ],
  'wrong-shape': (attempt, { own }) => {
    const { piece, to } = attempt;
    const [headline, rule] = SHAPE[piece.role];
    const upshot = isWrongShade(attempt)
      ? `always stays on ${shade(piece.square)} squares, and ${to} is ${shade(to)}`
      : `cannot get to ${to} in one move`;
    return [headline, `${rule} So ${own(piece)} ${upshot}.`];
  },
  blocked: ({ piece, to, blocker }, { own }) => [
    'Something is in the way',
    `A ${piece.role} cannot jump over pieces. ${own(blocker)} blocks the way from ${piece.square} to ${to}.`,
  ],
  'own-piece': ({ blocker }, { your }) => [
    'That square is full',
    `${your(blocker.color)} own ${blocker.role} is on ${blocker.square}. Two pieces cannot share a square, and nobody takes their own pieces.`,
  ],
  'pawn-backwards': ({ piece, to }, { own }) => [
    'Pawns never go back',
    `${own(piece)} can only move forward, so it cannot go back to ${to}.`,
  ],
  'pawn-sideways': ({ piece }, { own }) => [
    'Pawns never go sideways',
    `${own(piece)} can only step straight forward, or take a piece diagonally in front of it.`,
  ],
  'pawn-off-course': ({ piece, to }, { own }) => [
    'Pawns walk straight ahead',
    `${own(piece)} cannot get to ${to}. A pawn steps straight forward, unless it is taking a piece one square diagonally ahead.`,
  ],
  'pawn-too-far': ({ piece, to }, { own }) => [
    'Too far for a pawn',
    `A pawn steps one square forward, or two on its first move. So ${own(piece)} cannot get to ${to} yet.`,
  ],
  'pawn-late-double-step': ({ piece }, { own }) => [
    'Only one step now',
    `A pawn may go two squares only on its first move. ${own(piece)} has already moved, so it goes one at a time.`,
  ],
  'pawn-cannot-jump': ({ piece, blocker }, { own }) => [
    'Pawns cannot jump',
    `To go two squares, ${own(piece)} needs both to be empty. ${the(blocker)} is in the way.`,
  ],
  'pawn-blocked': ({ piece, blocker }, { own }) => [
    'Pawns cannot take straight ahead',
    `${the(blocker)} blocks ${own(piece)}. A pawn takes only diagonally, one square forward.`,
  ],
  'pawn-distant-capture': ({ piece, to }, { own }) => [
    "Out of the pawn's reach",
    `A pawn takes only one square diagonally forward. So ${own(piece)} cannot take on ${to}.`,
  ],
  'pawn-nothing-to-capture': ({ piece, to }, { own }) => [
    'Nothing to take there',
    `A pawn goes diagonally only to take a piece. There is nothing on ${to} for ${own(piece)} to take.`,
  ],
  'promotion-missing': ({ to }) => [
    'Choose a new piece',
    `A pawn that reaches ${to} cannot stay a pawn. It must become ${CHOICES}.`,
  ],
  'promotion-too-soon': ({ to }) => [
    'Not there yet',
    `A pawn becomes a new piece only at the far end of the board. On ${to} it is still a pawn.`,
  ],
  'promotion-not-a-pawn': ({ piece }, { own }) => [
    'Only pawns can change',
    `${own(piece)} stays a ${piece.role} wherever it goes. Only a pawn can become a new piece.`,
  ],
  'promotion-wrong-piece': ({ to }) => [
    'Choose another piece',
    `A pawn that reaches ${to} must become ${CHOICES}. It cannot be a king or stay a pawn.`,
  ],
  'en-passant-late': ({ victim }) => [
    'No en passant now',
    `The special pawn capture, en passant, works only straight after a pawn steps two squares. ${the(victim)} did not just do that.`,
  ],
  'en-passant-single-step': ({ to, victim }) => [
    'No en passant here',
    `There is nothing to take on ${to}. The special capture, en passant, needs a two-square step, and ${the(victim)} came just one.`,
  ],
  'en-passant-not-a-pawn': ({ to, victim }) => [
    'En passant takes only pawns',
    `There is nothing to take on ${to}. The special capture, en passant, cannot take ${the(victim)}.`,
  ],
  'en-passant-wrong-square': ({ piece, victim }, { own }) => [
    'Land behind the pawn',
    `To take ${the(victim)} en passant, move ${own(piece)} diagonally to ${victim.square[0]}${victim.color === 'white' ? 3 : 6}, the square that it skipped.`,
  ],
};
