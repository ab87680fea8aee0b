import type { Lesson } from '../exercise.ts';

export const specialSigns: Lesson = {
  id: 'special-signs',
  title: 'Special signs',
  mark: 'rook',
  steps: [
    {
      id: 'kingside',
      kind: 'read-move',
      say: 'Castling has its own sign. O-O is the short way, on the kingside.',
      played: 'e4 e5 Nf3 Nc6 Bc4 Bc5',
      move: 'O-O',
    },
    {
      id: 'queenside',
      kind: 'write-move',
      say: 'The long way, on the queenside, has one more O. Zeros will do too.',
      color: 'black',
      played: 'e4 d5 exd5 Qxd5 Nf3 Bg4 Be2 Nc6 d4',
      move: 'e8c8',
      answer: 'O-O-O',
    },
    {
      id: 'pawn-takes',
      kind: 'write-move',
      say: 'When a pawn takes, start with the file that it leaves. From c4 to d5 is cxd5.',
      played: 'e4 d5',
      move: 'e4d5',
      answer: 'exd5',
    },
    {
      id: 'promotion',
      kind: 'write-move',
      say: 'To promote, add = and the new piece’s letter, as in a8=R.',
      pieces: 'Kf7 Pe7 kb6 ph5',
      move: 'e7e8q',
      answer: 'e8=Q',
    },
    {
      id: 'which-file',
      kind: 'write-move',
      say: 'If both knights could go there, add the file that yours leaves. The other one’s move would be Nfd2.',
      played: 'd4 d5 Nf3 Nf6',
      move: 'b1d2',
      answer: 'Nbd2',
    },
    {
      id: 'which-rank',
      kind: 'read-move',
      say: 'These rooks share a file, so a letter would not help. The rank tells you which one moves.',
      pieces: 'kg8 re8 re2 pf7 pg7 ph7 Kg1 Rc1 Rf1 Pf2 Pg2 Ph2',
      color: 'black',
      move: 'R8e7',
    },
  ],
};
