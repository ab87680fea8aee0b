import type { Lesson } from '../exercise.ts';

export const queen: Lesson = {
  id: 'queen',
  title: 'The queen',
  mark: 'queen',
  steps: [
    {
      id: 'like-a-rook',
      kind: 'collect',
      say: 'This is the queen, the strongest piece. She can slide like a rook or like a bishop.',
      pieces: 'Qd1',
      stars: ['d5', 'g8'],
      fewest: 2,
    },
    {
      id: 'tour',
      kind: 'collect',
      say: 'Each move is one straight line or one diagonal. She cannot turn or jump either.',
      pieces: 'qd8',
      color: 'black',
      stars: ['h4', 'c4', 'f1'],
      fewest: 3,
    },
    {
      id: 'reach',
      kind: 'mark-reach',
      say: 'Look up, sideways and along the diagonal.',
      pieces: 'Qa1 Ra4 Bd4 Rc1',
      square: 'a1',
      answer: ['a2', 'a3', 'b1', 'b2', 'c3'],
    },
    {
      id: 'best-order',
      kind: 'collect',
      say: 'Look at all the stars before you start.',
      pieces: 'Qe2',
      stars: ['b5', 'b8', 'g3', 'g7'],
      fewest: 4,
      hint: 'Begin with the star on the diagonal to her left.',
    },
  ],
};
