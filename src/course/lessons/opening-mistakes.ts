import type { Lesson } from '../exercise.ts';

export const openingMistakes: Lesson = {
  id: 'opening-mistakes',
  title: 'Opening mistakes',
  mark: 'queen',
  steps: [
    {
      id: 'early-queen',
      kind: 'better-move',
      say: 'The queen is worth so much that she must run from every attack. Out too early, she just gets chased.',
      played: 'e4 e5',
      moves: ['Qg4', 'Nf3'],
      answer: 'Knight to f3',
    },
    {
      id: 'chase',
      kind: 'attack',
      say: 'When they make that mistake, chase the queen. You bring out a piece, and they lose a move.',
      color: 'black',
      played: 'e4 e5 d4 exd4 Qxd4',
      square: 'd4',
      by: 'knight',
      solution: 'b8c6',
    },
    {
      id: 'pawn-moves',
      kind: 'better-move',
      say: 'A pawn can never go back, and each pawn move leaves your pieces at home. Two or three are enough at first.',
      color: 'black',
      played: 'e4 e6 d4 a6 Nf3 d5 Nc3',
      moves: ['Nf6', 'h6'],
      answer: 'Knight to f6',
    },
    {
      id: 'twice',
      kind: 'better-move',
      say: 'Moving one piece twice gives them a free turn. Do it only for a reason.',
      played: 'e4 e5 Nf3 Nc6 Bc4 Bc5',
      moves: ['Be2', 'Nc3'],
      answer: 'Knight to c3',
    },
    {
      id: 'too-soon',
      kind: 'better-move',
      say: 'One piece cannot win alone. Bring out the whole team before you attack.',
      color: 'black',
      played: 'd4 d5 Nf3 Nc6 Bf4',
      moves: ['Nb4', 'Bg4'],
      answer: 'Bishop to g4',
    },
  ],
};
