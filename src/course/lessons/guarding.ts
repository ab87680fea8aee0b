import type { Lesson } from '../exercise.ts';

export const guarding: Lesson = {
  id: 'guarding',
  title: 'Guarding',
  mark: 'knight',
  steps: [
    {
      id: 'guards',
      kind: 'mark-guards',
      say: 'If they take your pawn, who could take their piece in return? Those pieces guard the pawn, or defend it.',
      pieces: 'Pe4 Nc3 Re1 Bf1 nf6',
      square: 'e4',
      answer: ['c3', 'e1'],
    },
    {
      id: 'guard-the-pawn',
      kind: 'save',
      say: 'The knight attacks your pawn. Guard the pawn, so that taking it would cost White the knight.',
      pieces: 'pe5 nb8 Nf3',
      color: 'black',
      square: 'e5',
      way: 'guard',
      solution: 'b8c6',
    },
    {
      id: 'guard-the-knight',
      kind: 'save',
      say: 'A pawn makes a fine guard.',
      pieces: 'Nd4 Pc2 rd8',
      square: 'd4',
      way: 'guard',
      solution: 'c2c3',
    },
    {
      id: 'free-piece',
      kind: 'win-points',
      say: 'A piece with no guard can be taken for free. One of these two has a guard.',
      pieces: 'Rd4 nd6 bg4 ph5',
      solution: 'd4d6',
    },
    {
      id: 'free-piece-black',
      kind: 'win-points',
      say: 'Your queen can take three pieces. Which of them has no guard?',
      pieces: 'qd8 Nd4 Pe3 Ba5 Nh4 Pg3',
      color: 'black',
      solution: 'd8a5',
    },
  ],
};
