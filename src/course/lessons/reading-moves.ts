import type { Lesson } from '../exercise.ts';

export const readingMoves: Lesson = {
  id: 'reading-moves',
  title: 'Reading a move',
  mark: 'knight',
  steps: [
    {
      id: 'knight',
      kind: 'read-move',
      say: 'A written move names the piece, then the square it goes to. N is the knight, because K is the king.',
      move: 'Nf3',
    },
    {
      id: 'pawn',
      kind: 'read-move',
      say: 'A pawn has no letter. Its move is just the square that it goes to.',
      color: 'black',
      played: 'e4',
      move: 'e5',
    },
    {
      id: 'letters',
      kind: 'read-move',
      say: 'The other letters are easy: K for king, Q for queen, R for rook and B for bishop.',
      played: 'e4 e5 Nf3 Nc6',
      move: 'Bc4',
    },
    {
      id: 'takes',
      kind: 'read-move',
      say: 'An x means that the piece takes something. Read it aloud as "takes".',
      color: 'black',
      played: 'e4 d5 exd5',
      move: 'Qxd5',
    },
    {
      id: 'check',
      kind: 'read-move',
      say: 'A + at the end means that the move gives check.',
      played: 'e4 c5 Nf3 d6',
      move: 'Bb5+',
    },
    {
      id: 'mate',
      kind: 'read-move',
      say: 'A # at the end means checkmate.',
      color: 'black',
      played: 'f3 e5 g4',
      move: 'Qh4#',
    },
  ],
};
