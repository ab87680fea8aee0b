import type { Lesson } from '../exercise.ts';

export const specialTest: Lesson = {
  id: 'special-test',
  title: 'The special moves test',
  mark: 'king',
  steps: [
    {
      id: 'castle',
      kind: 'castle',
      pieces: 'Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pf2 Pg2 Ph2 Bf1 kg8',
      castling: 'KQ',
      solution: 'e1c1',
    },
    {
      id: 'through',
      kind: 'may-castle',
      pieces: 'Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pf2 Pg2 Ph2 rd8 kg8',
      castling: 'KQ',
      wing: 'queenside',
      answer: 'No',
    },
    {
      id: 'rook-crosses',
      kind: 'may-castle',
      pieces: 'ke8 ra8 pa7 pc7 Rb1 Kg1',
      color: 'black',
      castling: 'q',
      wing: 'queenside',
      answer: 'Yes',
    },
    {
      id: 'en-passant',
      kind: 'en-passant',
      pieces: 'ke8 pe4 Pf4 Pd2 Kg1',
      color: 'black',
      played: 'd4',
      solution: 'e4d3',
    },
    {
      id: 'kings',
      kind: 'is-legal',
      pieces: 'Kd4 Pa2 kd6',
      move: 'd4d5',
      answer: 'No: king not safe',
    },
    {
      id: 'pawn-jump',
      kind: 'is-legal',
      played: 'Nf3 d5',
      move: 'f2f4',
      answer: 'No: blocked',
    },
    {
      id: 'knight-jump',
      kind: 'is-legal',
      color: 'black',
      played: 'd4',
      move: 'g8f6',
      answer: 'Yes, it is legal',
    },
  ],
};
