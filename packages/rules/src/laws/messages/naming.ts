import { opposite } from '../../board/piece.ts';
import type { NamingRefusal } from '../refusals/refusal.ts';
import { all, type Catalogue, colorName, list, the } from './voice.ts';

function placeOf(where: string): string {
  if (where === '') return 'left';
  if (where.length === 2) return `on ${where}`;
  return where > '9' ? `on the ${where}-file` : `on rank ${where}`;
}

export const NAMING: Catalogue<NamingRefusal> = {
  unreadable: ({ text }) => [
    'That does not look like a move',
    `${text ? `"${text}" is not chess notation. ` : ''}Write the two squares, like e2e4, or a piece's letter and a square, like Nf3.`,
  ],
  'empty-square': ({ from }) => [
    'No piece there',
    `There is nothing on ${from} to move.`,
  ],
  'wrong-color': ({ piece }, { youDo }) => {
    const turn = opposite(piece.color);
    return [
      `It is ${colorName(turn)}'s turn`,
      `${the(piece)} belongs to ${colorName(piece.color)}. ${youDo(turn, 'move')} only the ${turn} pieces.`,
    ];
  },
  'no-such-piece': ({ color, role, where }, { youDo }) => [
    `No such ${role}`,
    `${youDo(color, 'have', 'has')} no ${role} ${placeOf(where)}.`,
  ],
  ambiguous: ({ pieces, to, spellings }) => [
    'Which one?',
    `${all(pieces)} can each go to ${to}. Write ${list(spellings, 'or')} to say which.`,
  ],
  'capture-needs-file': ({ to, spellings }) => [
    'Say which pawn takes',
    `No pawn can step straight to ${to}. To take with a pawn, start with the letter of its square: ${list(spellings, 'or')}.`,
  ],
  'castling-notation': ({ spellings }) => [
    'Castling has its own sign',
    `A king moves one square, unless it castles. To castle, write ${list(spellings)}.`,
  ],
};
