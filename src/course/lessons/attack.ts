import type { Lesson } from '../exercise.ts';

export const attack: Lesson = {
  id: 'attack',
  title: 'Attacking',
  mark: 'bishop',
  steps: [
    {
      id: 'attackers',
      kind: 'mark-attackers',
      say: 'A piece attacks another when it could take it on its next move.',
      pieces: 'Rd1 Bg2 Nb1 nd5',
      square: 'd5',
      answer: ['d1', 'g2'],
    },
    {
      id: 'rook-attacks',
      kind: 'attack',
      say: 'Move your rook so that it attacks the bishop. Pick a square where the bishop cannot take it.',
      pieces: 'Ra1 be6',
      square: 'e6',
      solution: 'a1e1',
    },
    {
      id: 'pawn-attacks',
      kind: 'attack',
      say: 'Even a pawn can frighten a big piece. Remember how it takes.',
      pieces: 'pe7 Nd4',
      color: 'black',
      square: 'd4',
      solution: 'e7e5',
    },
    {
      id: 'careful',
      kind: 'attack',
      say: 'The knight has two ways to attack the rook. Only one of them is safe.',
      pieces: 'Nc3 rf6 pc6',
      square: 'f6',
      solution: 'c3e4',
    },
    {
      id: 'attacked',
      kind: 'mark-attacked',
      say: 'The other side attacks too. Strong players look for this before every move.',
      pieces: 'Ra3 Nf3 Pd2 Bh3 bc6 ra8 pg6',
      answer: ['a3', 'f3'],
    },
  ],
};
