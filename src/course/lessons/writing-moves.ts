import type { Lesson } from '../exercise.ts';

export const writingMoves: Lesson = {
  id: 'writing-moves',
  title: 'Writing a move',
  mark: 'bishop',
  steps: [
    {
      id: 'pawn',
      kind: 'write-move',
      say: 'The arrow shows a move. For a pawn, write only the square where it lands.',
      move: 'd2d4',
      answer: 'd4',
    },
    {
      id: 'knight',
      kind: 'write-move',
      say: 'A piece’s letter is a capital, and a square’s letter is small.',
      color: 'black',
      played: 'e4 e5 Nf3',
      move: 'b8c6',
      answer: 'Nc6',
    },
    {
      id: 'rook',
      kind: 'write-move',
      say: 'You need not say where the piece came from, only where it goes.',
      played: 'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6',
      move: 'f1e1',
      answer: 'Re1',
    },
    {
      id: 'takes',
      kind: 'write-move',
      say: 'When a piece takes, put an x between its letter and the square.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bb5 Nf6 O-O',
      move: 'f6e4',
      answer: 'Nxe4',
    },
    {
      id: 'check',
      kind: 'write-move',
      say: 'Always look at their king before you finish. Does the move need a +?',
      color: 'black',
      played: 'd4 Nf6 c4 e6 Nf3',
      move: 'f8b4',
      answer: 'Bb4+',
    },
    {
      id: 'mate',
      kind: 'write-move',
      say: 'Check is + and checkmate is #. Which is this?',
      pieces: 'Kg1 Rd1 Pf2 Pg2 Ph3 kg8 rb2 pf7 pg7 ph7',
      move: 'd1d8',
      answer: 'Rd8#',
    },
  ],
};
