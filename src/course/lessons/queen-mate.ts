import type { Lesson } from '../exercise.ts';

export const queenMate: Lesson = {
  id: 'queen-mate',
  title: 'Mate with the queen',
  mark: 'queen',
  steps: [
    {
      id: 'finish',
      kind: 'mate',
      say: 'A queen cannot give checkmate alone. She drives the king to the edge, and then your king comes to help.',
      pieces: 'Kc6 Qh7 kb8',
      solution: 'h7b7',
    },
    {
      id: 'stalemate',
      kind: 'is-safe',
      say: 'Take care when their king is in the corner. If it has no move and is not in check, your win is gone.',
      color: 'black',
      pieces: 'Ka1 ke5 qd5',
      move: 'Qb3',
      answer: 'Not safe',
    },
    {
      id: 'king-helps',
      kind: 'mate-in-two',
      say: 'The king is trapped, with two squares to walk between. Leave your queen where she is, and bring your king.',
      hint: 'Do not give check yet. Bring your king to where it guards g7.',
      pieces: 'Kf5 Qe7 kh8',
      solution: 'Kg6 Kg8 Qg7#',
    },
    {
      id: 'walk',
      kind: 'play-out',
      say: 'Keep their king on the edge, and walk your own king up. Before each move, check that they will have one too.',
      color: 'black',
      pieces: 'Kg1 ke6 qd2',
      goal: 'mate',
      moves: 7,
    },
    {
      id: 'box',
      kind: 'play-out',
      say: 'Put your queen a knight’s jump from their king, and follow it. Stop when it reaches the edge, and fetch your king.',
      pieces: 'Ke1 Qd1 ke6',
      goal: 'mate',
      moves: 20,
    },
  ],
};
