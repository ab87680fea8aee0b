import type { Lesson } from '../exercise.ts';

export const stalemate: Lesson = {
  id: 'stalemate',
  title: 'Stalemate',
  mark: 'king',
  steps: [
    {
      id: 'no-move',
      kind: 'mate-or-stalemate',
      say: 'If you are not in check but have no move at all, it is stalemate. That is a draw: nobody wins.',
      pieces: 'kh8 Qf7 Kg6',
      color: 'black',
      answer: 'Stalemate',
    },
    {
      id: 'with-check',
      kind: 'mate-or-stalemate',
      say: 'The difference from checkmate is just one thing: is the king in check?',
      pieces: 'Kh1 qg2 kg3',
      answer: 'Checkmate',
    },
    {
      id: 'pawn-can-move',
      kind: 'mate-or-stalemate',
      say: 'The king cannot move. But stalemate means that no piece can.',
      pieces: 'ka8 ph5 Qc7 Kc1',
      color: 'black',
      answer: 'Neither',
    },
    {
      id: 'pawn-stuck',
      kind: 'mate-or-stalemate',
      say: 'Look at the pawn this time, too.',
      pieces: 'Ka1 Ph4 ph5 qb3 kd4',
      answer: 'Stalemate',
    },
    {
      id: 'avoid',
      kind: 'mate',
      say: 'Stalemate throws away even a huge lead. When you are winning, give checkmate or leave them a move.',
      pieces: 'Kf7 Qg1 kh8',
      solution: 'g1h1',
    },
    {
      id: 'promote',
      kind: 'mate',
      say: 'A new piece works the moment it arrives, and a queen is not always best. Choose with care.',
      pieces: 'Kg1 Pf7 kh7 pg7 ph6 rh8 bg8',
      solution: 'f7f8n',
    },
  ],
};
