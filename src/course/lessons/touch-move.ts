import type { Lesson } from '../exercise.ts';

export const touchMove: Lesson = {
  id: 'touch-move',
  title: 'Touch it, move it',
  mark: 'bishop',
  steps: [
    {
      id: 'own',
      kind: 'touched',
      say: 'At a real board, a piece that you touch on purpose has to move. So think first, with your hands still.',
      played: 'e4 e5 Nf3 Nc6',
      deeds: [{ type: 'touch', color: 'white', square: 'f1' }],
      solution: 'f1c4',
    },
    {
      id: 'theirs',
      kind: 'touched',
      say: 'If you touch one of their pieces, you have to take it.',
      color: 'black',
      played: 'e4 e5 d4',
      deeds: [{ type: 'touch', color: 'black', square: 'd4' }],
      solution: 'e5d4',
    },
    {
      id: 'cannot',
      kind: 'may-do',
      say: 'The rule never makes you play an illegal move.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bb5 d6 d4',
      deeds: [{ type: 'touch', color: 'black', square: 'c6' }],
      deed: { type: 'move', move: 'c8d7' },
      answer: 'Yes',
    },
    {
      id: 'adjust',
      kind: 'may-do',
      say: 'To tidy a piece on your turn, first say "I adjust", or "j’adoube" in French.',
      played: 'e4 e5',
      deeds: [
        { type: 'adjust', color: 'white' },
        { type: 'touch', color: 'white', square: 'e1' },
      ],
      deed: { type: 'move', move: 'g1f3' },
      answer: 'Yes',
    },
    {
      id: 'let-go',
      kind: 'may-do',
      say: 'While you hold a piece, you may still choose its square. Letting go ends the choice.',
      played: 'e4 e5 Nf3 d6',
      deeds: [{ type: 'move', move: 'Ng5' }],
      deed: { type: 'retract', color: 'white' },
      answer: 'No',
    },
    {
      id: 'rook-first',
      kind: 'touched',
      say: 'You wanted to castle. But castling is a king’s move, so the king has to be touched first.',
      played: 'e4 e5 Nf3 Nc6 Bc4 Bc5',
      deeds: [
        { type: 'touch', color: 'white', square: 'h1' },
        { type: 'touch', color: 'white', square: 'e1' },
      ],
      solution: 'h1f1',
    },
  ],
};
