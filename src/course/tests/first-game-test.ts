import type { Lesson } from '../exercise.ts';

export const firstGameTest: Lesson = {
  id: 'first-game-test',
  title: 'The first game test',
  mark: 'pawn',
  steps: [
    {
      id: 'centre',
      kind: 'centre',
      color: 'black',
      played: 'e4',
      solution: 'e7e5',
    },
    {
      id: 'develop',
      kind: 'develop',
      played: 'd4 d5',
      solution: 'g1f3',
    },
    {
      id: 'attacked',
      kind: 'mark-attacked',
      played: 'e4 Nf6',
      answer: ['e4'],
    },
    {
      id: 'capture',
      kind: 'win-points',
      color: 'black',
      played: 'e4 e5 Qh5 Nf6 Bc4',
      solution: 'f6h5',
    },
    {
      id: 'castle',
      kind: 'castle',
      color: 'black',
      played: 'd4 Nf6 c4 e6 Nc3 Bb4 e3',
      solution: 'e8g8',
    },
    {
      id: 'mate',
      kind: 'mate',
      played: 'e4 g5 d4 f6',
      solution: 'd1h5',
    },
    {
      id: 'result',
      kind: 'result',
      pieces: 'Kc3 ke5 nf5',
      answer: 'A draw',
    },
  ],
};
