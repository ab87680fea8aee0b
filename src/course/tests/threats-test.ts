import type { Lesson } from '../exercise.ts';

export const threatsTest: Lesson = {
  id: 'threats-test',
  title: 'The threats test',
  mark: 'knight',
  steps: [
    {
      id: 'threat',
      kind: 'find-threat',
      color: 'black',
      pieces:
        'Kg1 Qd1 Re1 Bb2 Pa2 Pb3 Pf2 Pg2 Ph2 kg8 qc7 rf8 ne7 pa7 pb7 pf7 pg7 ph7',
      played: 'Qg4',
      answer: ['g7'],
    },
    {
      id: 'defend',
      kind: 'defend',
      color: 'black',
      played: 'e4 e5 Bc4 Bc5 Qf3',
      solution: 'Nf6',
    },
    {
      id: 'bait',
      kind: 'bait',
      played: 'e4 e5 Nf3 Nc6',
      move: 'Nxe5',
      answer: 'It is bait',
    },
    {
      id: 'gift',
      kind: 'bait',
      color: 'black',
      played: 'd4 d5 Nc3 Nf6 Ne4',
      move: 'Nxe4',
      answer: 'Take it',
    },
    {
      id: 'safe',
      kind: 'is-safe',
      played: 'e4 d5 Nc3 Nf6',
      move: 'Qg4',
      answer: 'Not safe',
    },
    {
      id: 'mate',
      kind: 'mate',
      color: 'black',
      pieces: 'Kg1 Qb3 Pa2 Pf2 Pg2 Ph2 kg8 qe7 pa7 pf7 pg7 ph6',
      solution: 'e7e1',
    },
    {
      id: 'rooks',
      kind: 'play-out',
      pieces: 'Kg1 Rh5 Rg2 kb6',
      goal: 'mate',
      moves: 6,
    },
  ],
};
