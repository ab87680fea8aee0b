import type { Lesson } from '../exercise.ts';

export const check: Lesson = {
  id: 'check',
  title: 'Check',
  mark: 'king',
  steps: [
    {
      id: 'rook-check',
      kind: 'check',
      say: 'An attack on the king is called check. You may say "check" out loud, but you don’t have to.',
      pieces: 'Kg1 Ra2 ke8',
      solution: 'a2e2',
    },
    {
      id: 'knight-check',
      kind: 'check',
      say: 'Any piece but the king can give check.',
      pieces: 'kg8 nd4 Kg1 Pf2 Pg2 Ph2',
      color: 'black',
      solution: 'd4e2',
    },
    {
      id: 'far-away',
      kind: 'is-check',
      say: 'A check can come from far away. Look along every line that leads to your king.',
      pieces: 'Kg1 Pg2 Ph2 ba7 kg8',
      answer: 'Yes',
    },
    {
      id: 'shielded',
      kind: 'is-check',
      say: 'Look carefully at what stands in between.',
      pieces: 'ke8 be7 Re1 Kg1 Nf5',
      color: 'black',
      answer: 'No',
    },
    {
      id: 'uncover',
      kind: 'check',
      say: 'You can also give check by getting out of another piece’s way.',
      pieces: 'Kh1 Re1 Pe4 ke8 pd5',
      solution: 'e4d5',
      hint: 'Your rook is looking at the king. What is in its way?',
    },
  ],
};
