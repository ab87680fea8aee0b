import type { Lesson } from '../exercise.ts';

export const values: Lesson = {
  id: 'values',
  title: 'What pieces are worth',
  mark: 'queen',
  steps: [
    {
      id: 'knight',
      kind: 'worth',
      say: 'Players count pieces in points. A pawn is 1 point, and a knight or a bishop is worth three pawns.',
      pieces: 'Pb4 Nd4 Bf4',
      square: 'd4',
      answer: '3',
    },
    {
      id: 'queen',
      kind: 'worth',
      say: 'A rook is 5 points, and the queen is 9. The king has no price, because it is never taken.',
      pieces: 'rc5 qf5',
      color: 'black',
      square: 'f5',
      answer: '9',
    },
    {
      id: 'rook-or-two',
      kind: 'who-leads',
      say: 'Add up each side. Points don’t win the game, but they help you to choose.',
      pieces: 'Rd2 nc7 bf7',
      answer: 'Black',
    },
    {
      id: 'queen-or-three',
      kind: 'who-leads',
      say: 'One big piece against three smaller ones.',
      pieces: 'Qd2 rb7 ne7 pg7',
      answer: 'Level',
    },
    {
      id: 'biggest',
      kind: 'win-points',
      say: 'When you can take several pieces for free, take the one worth most.',
      pieces: 'Ne4 pc5 rf6 bg3',
      solution: 'e4f6',
    },
  ],
};
