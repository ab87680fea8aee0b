import type { Lesson } from '../exercise.ts';

export const strategyTest: Lesson = {
  id: 'strategy-test',
  title: 'The strategy test',
  mark: 'rook',
  steps: [
    {
      id: 'develop',
      kind: 'better-move',
      played: 'd4 d5',
      moves: ['Nf3', 'Na3'],
      answer: 'Knight to f3',
    },
    {
      id: 'queen',
      kind: 'better-move',
      color: 'black',
      played: 'e4 e5 Nc3',
      moves: ['Qg5', 'Nf6'],
      answer: 'Knight to f6',
    },
    {
      id: 'shield',
      kind: 'better-move',
      played: 'd4 d5 Nf3 Nf6 e3 e6 Bd3 Bd6 O-O O-O',
      moves: ['h4', 'Nbd2'],
      answer: 'Knight to d2',
    },
    {
      id: 'file',
      kind: 'improve',
      color: 'black',
      pieces:
        'Kg1 Ra1 Rf1 Nf3 Pa2 Pb2 Pc3 Pd3 Pf2 Pg2 Ph2 kg8 ra8 rf8 nf6 pa7 pb7 pc6 pd6 pf7 pg7 ph7',
      plan: 'open-file',
      solution: 'Rfe8',
    },
    {
      id: 'outpost',
      kind: 'improve',
      color: 'black',
      pieces:
        'Kg1 Ra1 Rf1 Be2 Pa2 Pb2 Pd4 Pe3 Pf4 Pg2 Ph2 kg8 ra8 rf8 nf6 pa7 pb7 pd5 pe6 pf7 pg7 ph7',
      plan: 'outpost',
      solution: 'Ne4',
    },
    {
      id: 'target',
      kind: 'pile-up',
      pieces:
        'Kg1 Rd2 Re1 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 rd8 rf8 pa7 pb7 pd6 pf7 pg7 ph6',
      square: 'd6',
      solution: 'Red1',
    },
    {
      id: 'calm',
      kind: 'is-safe',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bc4 Nf6 d3',
      move: 'Nxe4',
      answer: 'Not safe',
    },
  ],
};
