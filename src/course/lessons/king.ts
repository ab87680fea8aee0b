import type { Lesson } from '../exercise.ts';

export const king: Lesson = {
  id: 'king',
  title: 'The king',
  mark: 'king',
  steps: [
    {
      id: 'step',
      kind: 'collect',
      say: 'The piece with the cross is the king. It steps just one square, in any direction.',
      pieces: 'Ke1',
      stars: ['e2', 'f3', 'g3'],
      fewest: 3,
    },
    {
      id: 'reach',
      kind: 'mark-reach',
      say: 'Straight or diagonal: both are one step.',
      pieces: 'kd5',
      color: 'black',
      square: 'd5',
      answer: ['c4', 'c5', 'c6', 'd4', 'd6', 'e4', 'e5', 'e6'],
    },
    {
      id: 'danger',
      kind: 'mark-reach',
      say: 'The king matters most of all. It may never step to a square that is attacked: one where it could be taken.',
      pieces: 'Ke2 rd8',
      square: 'e2',
      answer: ['e1', 'e3', 'f1', 'f2', 'f3'],
      hint: 'See where the black rook could slide. Keep off that line.',
    },
    {
      id: 'kings-apart',
      kind: 'mark-reach',
      say: 'So two kings can never stand next to each other.',
      pieces: 'ke6 Ke4',
      color: 'black',
      square: 'e6',
      answer: ['d6', 'f6', 'd7', 'e7', 'f7'],
    },
    {
      id: 'right-order',
      kind: 'collect',
      say: 'The king may not take a guarded piece: one whose friend could then take the king. So the order matters here.',
      pieces: 'Kd4 ne4 bd5',
      fewest: 2,
      hint: 'The bishop guards the knight. Take the bishop first.',
    },
  ],
};
