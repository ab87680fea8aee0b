import type { Lesson } from '../exercise.ts';

export const scholarsMate: Lesson = {
  id: 'scholars-mate',
  title: 'Stopping Scholar’s mate',
  mark: 'queen',
  steps: [
    {
      id: 'the-trap',
      kind: 'mate',
      say: 'At the start, only the king guards f7. This quick win is called Scholar’s mate. Play it once, so that you know it.',
      played: 'e4 e5 Bc4 Nc6 Qh5 Nf6',
      solution: 'h5f7',
    },
    {
      id: 'first-threat',
      kind: 'find-threat',
      say: 'Now you are defending. White’s queen has come out at once, and she already wants something.',
      color: 'black',
      played: 'e4 e5 Qh5',
      answer: ['e5'],
    },
    {
      id: 'guard-pawn',
      kind: 'defend',
      say: 'Do not chase the queen yet. Look after your pawn on e5 first.',
      color: 'black',
      played: 'e4 e5 Qh5',
      solution: 'Nc6',
    },
    {
      id: 'block',
      kind: 'defend',
      say: 'Now the queen and the bishop both aim at f7. Block the queen, or guard that square.',
      color: 'black',
      played: 'e4 e5 Qh5 Nc6 Bc4',
      solution: 'g6',
    },
    {
      id: 'again',
      kind: 'defend',
      say: 'White tries again from another side. Can you stop it and bring out a piece too?',
      color: 'black',
      played: 'e4 e5 Qh5 Nc6 Bc4 g6 Qf3',
      develops: true,
      solution: 'Nf6',
    },
    {
      id: 'as-white',
      kind: 'defend',
      say: 'Black can try the same trick. Your weak square is f2.',
      played: 'e4 e5 Nc3 Bc5 Bc4 Qh4',
      solution: 'Qe2',
    },
  ],
};
