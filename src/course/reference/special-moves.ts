import type { Section } from './rule.ts';

export const SPECIAL_MOVES: Section = {
  title: 'Special moves',
  rules: [
    {
      id: 'castling',
      title: 'Castling',
      text: 'The king moves two squares towards a rook, and that rook goes to the square that the king crossed. It shelters the king and frees the rook. Pick up the king first: at a real board, touching the rook first may hold you to a rook move.',
      also: 'castle kingside queenside 0-0 0-0-0 O-O O-O-O',
      article: '3.8.2',
      lesson: 'castling',
      diagram: {
        pieces: 'Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pf2 Pg2 Ph2 kg8',
        show: 'e1g1',
        castling: 'KQ',
        ruling: 'castled',
      },
    },
    {
      id: 'castling-rules',
      title: 'When you may castle',
      text: 'The king and that rook must never have moved, even if they came back. Nothing may stand between them. The king may not be in check, cross an attacked square or land on one. An attack on the rook does not matter.',
      also: 'castling rights',
      article: '3.8.2.2',
      lesson: 'castling-rules',
      diagram: {
        pieces: 'Ke1 Rh1 bc4 ke8',
        show: 'e1g1',
        castling: 'K',
        ruling: 'castling-through-attack',
      },
    },
    {
      id: 'promotion',
      title: 'Promotion',
      text: 'A pawn that reaches the far end must at once become a queen, rook, bishop or knight, whatever has been taken so far. You can have two queens. The new piece works straight away. Now and then a smaller piece is the better choice.',
      also: 'queening underpromotion',
      article: '3.7.3.3',
      lesson: 'promotion',
      diagram: { pieces: 'Kg1 Qd1 Pe7 kb6', show: 'e7e8q', ruling: 'promoted' },
    },
    {
      id: 'en-passant',
      title: 'En passant',
      text: 'When a pawn steps two squares and lands beside yours, you may take it as if it had stepped one. Your pawn goes to the square that it skipped. It is now or never: one move later, the chance has gone.',
      also: 'in passing',
      article: '3.7.3.1',
      lesson: 'en-passant',
      diagram: {
        pieces: 'Ke1 Pe5 pd7 ke8',
        color: 'black',
        show: 'd7d5 e5d6',
        ruling: 'en-passant-played',
      },
    },
  ],
};
