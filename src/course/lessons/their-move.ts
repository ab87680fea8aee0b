import type { Lesson } from '../exercise.ts';

export const theirMove: Lesson = {
  id: 'their-move',
  title: 'Look at their move',
  mark: 'bishop',
  steps: [
    {
      id: 'what-attacked',
      kind: 'mark-attacked',
      say: 'The best habit in chess: after every move they make, ask what it attacks. White has just moved a knight.',
      color: 'black',
      played: 'e4 e5 Nf3',
      answer: ['e5'],
    },
    {
      id: 'answer-it',
      kind: 'save',
      say: 'Now do something about it.',
      color: 'black',
      played: 'e4 e5 Nf3',
      square: 'e5',
      solution: 'b8c6',
    },
    {
      id: 'pawn-push',
      kind: 'save',
      say: 'Black has just pushed a pawn. It looks small, but see what it attacks.',
      played: 'Nf3 e5 a3 e4',
      square: 'f3',
      solution: 'f3d4',
    },
    {
      id: 'free-gift',
      kind: 'win-points',
      say: 'Their move may also leave something for you to take. Black has just moved a bishop.',
      played: 'e4 d5 d3 Bg4',
      solution: 'd1g4',
    },
  ],
};
