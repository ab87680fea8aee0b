import type { Lesson } from '../exercise.ts';

export const piecesTest: Lesson = {
  id: 'pieces-test',
  title: 'The pieces test',
  mark: 'knight',
  steps: [
    {
      id: 'rook',
      kind: 'collect',
      pieces: 'Rg2',
      stars: ['g5', 'b5', 'b8'],
      fewest: 3,
    },
    {
      id: 'bishop',
      kind: 'mark-reach',
      pieces: 'bb6 Nd4 pc7',
      color: 'black',
      square: 'b6',
      answer: ['a7', 'a5', 'c5', 'd4'],
    },
    {
      id: 'knight',
      kind: 'collect',
      pieces: 'Ng1',
      stars: ['e5'],
      fewest: 2,
    },
    {
      id: 'queen',
      kind: 'collect',
      pieces: 'qa8 Nd5 Rd1 Bg4',
      color: 'black',
      fewest: 3,
    },
    {
      id: 'king',
      kind: 'mark-reach',
      pieces: 'Kh1 rg8',
      square: 'h1',
      answer: ['h2'],
    },
    {
      id: 'pawn',
      kind: 'mark-reach',
      pieces: 'Pd2 ne3 Bc3',
      square: 'd2',
      answer: ['d3', 'd4', 'e3'],
    },
    {
      id: 'promotion',
      kind: 'collect',
      pieces: 'pf3 Ng1 Rg8',
      color: 'black',
      fewest: 3,
    },
  ],
};
