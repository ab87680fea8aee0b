import type { Lesson } from '../exercise.ts';

export const endingsTest: Lesson = {
  id: 'endings-test',
  title: 'The endings test',
  mark: 'king',
  steps: [
    {
      id: 'king',
      kind: 'improve',
      color: 'black',
      pieces: 'Kh1 Pa2 Pb3 Pg2 Ph2 kh8 pa7 pb6 pg7 ph7',
      plan: 'active-king',
      solution: 'Kg8',
    },
    {
      id: 'stalemate',
      kind: 'is-safe',
      pieces: 'Kf4 Qb3 kh8',
      move: 'Qf7',
      answer: 'Not safe',
    },
    {
      id: 'queen',
      kind: 'play-out',
      pieces: 'Kd4 Qg7 kb8',
      goal: 'mate',
      moves: 7,
    },
    {
      id: 'rook',
      kind: 'play-out',
      color: 'black',
      pieces: 'Kg1 kf4 ra2',
      goal: 'mate',
      moves: 7,
    },
    {
      id: 'promote',
      kind: 'play-out',
      pieces: 'Kc6 Pc5 kc8',
      goal: 'promote',
      moves: 8,
    },
    {
      id: 'hold',
      kind: 'play-out',
      color: 'black',
      pieces: 'Kc5 Pd5 kd7',
      goal: 'hold',
      moves: 7,
    },
  ],
};
