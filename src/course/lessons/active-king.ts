import type { Lesson } from '../exercise.ts';

export const activeKing: Lesson = {
  id: 'active-king',
  title: 'The fighting king',
  mark: 'king',
  steps: [
    {
      id: 'centre',
      kind: 'improve',
      say: 'With few pieces left, the game is in its ending. Your king need not hide now. Bring it towards the centre.',
      pieces: 'Kg1 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 pa7 pb7 pf7 pg7 ph7',
      plan: 'active-king',
      solution: 'Kf1',
    },
    {
      id: 'race',
      kind: 'better-move',
      say: 'The king that reaches the centre first can go to either side. Pawn moves can wait.',
      color: 'black',
      pieces: 'Kf2 Pa2 Pb2 Pg2 Ph2 kf7 pa7 pb7 pg7 ph7',
      moves: ['h5', 'Ke6'],
      answer: 'King to e6',
    },
    {
      id: 'attack',
      kind: 'play-out',
      say: 'A king is good at hunting pawns. Take the one that blocks your pawn on b5.',
      hint: 'Walk your king to c6, and take the pawn on b6. Then step aside and push.',
      pieces: 'Kd5 Pa4 Pg4 Ph5 kg7 pa5 pb6 pg5 ph6 Pb5',
      goal: 'promote',
      moves: 9,
    },
    {
      id: 'guard',
      kind: 'save',
      say: 'A king guards its own pawns too. Their king is about to take one.',
      color: 'black',
      pieces: 'Kc5 Pa3 Pd4 Pg2 Ph2 ke7 pa6 pd5 pg7 ph7',
      square: 'd5',
      way: 'guard',
      solution: 'e7e6',
    },
    {
      id: 'escort',
      kind: 'play-out',
      say: 'A king can escort a pawn. It guards the squares that the pawn must cross.',
      pieces: 'Kf6 Pe5 kh7',
      goal: 'promote',
      moves: 6,
    },
  ],
};
