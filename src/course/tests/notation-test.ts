import type { Lesson } from '../exercise.ts';

export const notationTest: Lesson = {
  id: 'notation-test',
  title: 'The notation test',
  mark: 'knight',
  steps: [
    {
      id: 'read-piece',
      kind: 'read-move',
      played: 'd4 d5 c4 e6',
      move: 'Nc3',
    },
    {
      id: 'read-pawn',
      kind: 'read-move',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6',
      move: 'bxc6',
    },
    {
      id: 'read-promotion',
      kind: 'read-move',
      pieces: 'Kg2 Pc7 Pg3 ke7 qb6 pg6',
      move: 'c8=N+',
    },
    {
      id: 'write-check',
      kind: 'write-move',
      played: 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 h6',
      move: 'c4f7',
      answer: 'Bxf7+',
    },
    {
      id: 'write-castling',
      kind: 'write-move',
      color: 'black',
      played: 'd4 Nf6 c4 g6 Nc3 Bg7 e4',
      move: 'e8g8',
      answer: 'O-O',
    },
    {
      id: 'write-twin',
      kind: 'write-move',
      pieces: 'Kg1 Ra1 Rf1 Pa2 Pf2 Pg2 Ph2 kg8 rc8 re8 pa7 pf7 pg7 ph7',
      move: 'a1d1',
      answer: 'Rad1',
    },
    {
      id: 'write-pawn',
      kind: 'write-move',
      color: 'black',
      played: 'e4 e5 d4',
      move: 'e5d4',
      answer: 'exd4',
    },
    {
      id: 'replay',
      kind: 'replay',
      moves: 'e4 f6 d4 g5 Qh5#',
    },
  ],
};
