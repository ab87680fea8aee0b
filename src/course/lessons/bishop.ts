import type { Lesson } from '../exercise.ts';

export const bishop: Lesson = {
  id: 'bishop',
  title: 'The bishop',
  mark: 'bishop',
  steps: [
    {
      id: 'slide',
      kind: 'collect',
      say: 'This is a bishop. It slides from corner to corner, along a slanting line called a diagonal.',
      pieces: 'Bc1',
      stars: ['g5'],
      fewest: 1,
    },
    {
      id: 'zigzag',
      kind: 'collect',
      say: 'Like the rook, it goes as far as you like, and cannot turn or jump.',
      pieces: 'Bf1',
      stars: ['b5', 'e8', 'h5'],
      fewest: 3,
      done: 'Did you notice? It never left the light squares. A bishop keeps its colour for the whole game.',
    },
    {
      id: 'two-steps',
      kind: 'collect',
      say: 'This star is not in line with the bishop. Find a square that is in line with both.',
      pieces: 'bf8',
      color: 'black',
      stars: ['f2'],
      fewest: 2,
      hint: 'Follow the diagonals out from the star. Where do they cross the bishop’s?',
    },
    {
      id: 'both-colours',
      kind: 'collect',
      say: 'You have one bishop for the light squares and one for the dark. Send each to its own stars.',
      pieces: 'Bc1 Bf1',
      stars: ['c4', 'f4'],
      fewest: 2,
    },
    {
      id: 'reach',
      kind: 'mark-reach',
      say: 'Your rook is in the way on one diagonal.',
      pieces: 'bg7 rd4',
      color: 'black',
      square: 'g7',
      answer: ['h8', 'f8', 'h6', 'f6', 'e5'],
    },
  ],
};
