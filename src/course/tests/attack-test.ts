import type { Lesson } from '../exercise.ts';

export const attackTest: Lesson = {
  id: 'attack-test',
  title: 'The attack test',
  mark: 'bishop',
  steps: [
    {
      id: 'attacked',
      kind: 'mark-attacked',
      pieces: 'nc6 bf5 ph6 ra8 Bb5 Nh4 Rd1',
      color: 'black',
      answer: ['c6', 'f5'],
    },
    {
      id: 'attack',
      kind: 'attack',
      pieces: 'Be1 rd8 pb6 pa7',
      square: 'd8',
      solution: 'e1h4',
    },
    {
      id: 'count',
      kind: 'who-leads',
      pieces: 'Ra1 Rh1 qd8',
      answer: 'White',
    },
    {
      id: 'trade',
      kind: 'trade',
      pieces: 'Re1 be6 pf7',
      move: 'e1e6',
      answer: 'Bad',
    },
    {
      id: 'best-capture',
      kind: 'win-points',
      pieces: 'bd5 Ra2 Ra1 Pg2 Nf7',
      color: 'black',
      solution: 'd5f7',
    },
    {
      id: 'save',
      kind: 'save',
      pieces: 'Bb3 Pa2 Pc2 pc4 ne5',
      square: 'b3',
      solution: 'b3a4',
    },
  ],
};
