import type { Lesson } from '../exercise.ts';

export const checkTest: Lesson = {
  id: 'check-test',
  title: 'The checkmate test',
  mark: 'queen',
  steps: [
    {
      id: 'is-check',
      kind: 'is-check',
      pieces: 'Kc1 Pb2 Pc2 bh6 kg8 nd4',
      answer: 'Yes',
    },
    {
      id: 'block',
      kind: 'escape',
      pieces: 'ke8 nb8 Bb5 Kg1',
      color: 'black',
      way: 'block',
      solution: 'b8c6',
    },
    {
      id: 'pinned',
      kind: 'mark-pinned',
      pieces: 'Kg1 Nf2 Bg2 Rd1 qb6 rg8 kh8',
      answer: ['f2', 'g2'],
    },
    {
      id: 'mate-white',
      kind: 'mate',
      pieces: 'Kb6 Rh1 kb8',
      solution: 'h1h8',
    },
    {
      id: 'stalemate',
      kind: 'mate-or-stalemate',
      pieces: 'ke8 Pe7 Ke6',
      color: 'black',
      answer: 'Stalemate',
    },
    {
      id: 'neither',
      kind: 'mate-or-stalemate',
      pieces: 'Kg1 Pf2 Pg2 Ph2 Nf3 re1 kg8',
      answer: 'Neither',
    },
    {
      id: 'mate-black',
      kind: 'mate',
      pieces: 'kg8 qh4 bd6 Kg1 Rf1 Pf2 Pg2 Ph2',
      color: 'black',
      solution: 'h4h2',
    },
  ],
};
