import type { Lesson } from '../exercise.ts';

export const namingSquares: Lesson = {
  id: 'naming-squares',
  title: 'Naming squares',
  mark: 'bishop',
  steps: [
    {
      id: 'name-a1',
      kind: 'name-square',
      say: 'Now it is your turn to say the name. Type the letter, then the number.',
      square: 'a1',
    },
    {
      id: 'name-f5',
      kind: 'name-square',
      say: 'Look down for the letter, and left for the number.',
      square: 'f5',
    },
    {
      id: 'as-black',
      kind: 'name-square',
      say: 'This is Black’s side again, so look at the edge of the board.',
      color: 'black',
      square: 'c6',
    },
    {
      id: 'no-letters',
      kind: 'find-square',
      say: 'Many wooden boards have no letters or numbers. Count from White’s left corner, which is a1.',
      square: 'd3',
      hidesCoordinates: true,
    },
  ],
};
