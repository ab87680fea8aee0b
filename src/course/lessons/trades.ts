import type { Lesson } from '../exercise.ts';

export const trades: Lesson = {
  id: 'trades',
  title: 'Good and bad trades',
  mark: 'rook',
  steps: [
    {
      id: 'even',
      kind: 'trade',
      say: 'When you take and they take back, that is a trade. Compare what you get with what you give.',
      pieces: 'Bg5 nf6 pg7',
      move: 'g5f6',
      answer: 'Even',
    },
    {
      id: 'bad',
      kind: 'trade',
      say: 'This pawn has a guard.',
      pieces: 'qd8 Pd4 Pe3',
      color: 'black',
      move: 'd8d4',
      answer: 'Bad',
    },
    {
      id: 'good',
      kind: 'trade',
      say: 'Losing a piece is fine, if you get a bigger one for it.',
      pieces: 'Nd5 rc7 rc8',
      move: 'd5c7',
      answer: 'Good',
    },
    {
      id: 'two-on-one',
      kind: 'trade',
      say: 'Count to the very end. After they take back, can you take again?',
      pieces: 'nc6 bg7 Pd4 Nf3',
      color: 'black',
      move: 'c6d4',
      answer: 'Good',
    },
    {
      id: 'cheapest-first',
      kind: 'win-points',
      say: 'Two of your pieces can take the knight. Think about which one you would mind losing.',
      pieces: 'Qd1 Pe4 nd5 pc6',
      solution: 'e4d5',
    },
  ],
};
