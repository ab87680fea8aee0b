import type { Lesson } from '../exercise.ts';

export const pawn: Lesson = {
  id: 'pawn',
  title: 'The pawn',
  mark: 'pawn',
  steps: [
    {
      id: 'step',
      kind: 'collect',
      say: 'The smallest piece is the pawn. It steps one square straight ahead, and never goes back.',
      pieces: 'Pe2',
      stars: ['e3'],
      fewest: 1,
    },
    {
      id: 'double-step',
      kind: 'collect',
      say: 'This is the row where pawns start. On its very first move, a pawn may go two squares instead of one.',
      pieces: 'pd7',
      color: 'black',
      stars: ['d4'],
      fewest: 2,
      hint: 'Two squares first, then one.',
    },
    {
      id: 'takes',
      kind: 'collect',
      say: 'A pawn takes differently from how it walks: one square diagonally forward.',
      pieces: 'Pd4 ne5 bd6',
      fewest: 2,
    },
    {
      id: 'blocked',
      kind: 'mark-reach',
      say: 'A pawn cannot take straight ahead. Any piece right in front of it stops it.',
      pieces: 'Pe4 ne5 bd5',
      square: 'e4',
      answer: ['d5'],
    },
    {
      id: 'no-jump',
      kind: 'mark-reach',
      say: 'To go two squares, it needs both of them to be empty.',
      pieces: 'pg7 Ng5 Bf6 Rh6',
      color: 'black',
      square: 'g7',
      answer: ['g6', 'f6', 'h6'],
    },
    {
      id: 'careful',
      kind: 'collect',
      say: 'Don’t rush! A pawn cannot come back for a piece that it has passed.',
      pieces: 'Pc2 nd4 re6',
      fewest: 4,
      hint: 'Take just one step first, so that you can take the knight.',
    },
  ],
};
