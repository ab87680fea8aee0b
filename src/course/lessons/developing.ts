import type { Lesson } from '../exercise.ts';

export const developing: Lesson = {
  id: 'developing',
  title: 'Developing well',
  mark: 'knight',
  steps: [
    {
      id: 'centre-pawn',
      kind: 'better-move',
      say: 'Strategy is choosing good moves when there is nothing to win. You need not learn openings by heart: start with the centre.',
      moves: ['h4', 'e4'],
      answer: 'Pawn to e4',
    },
    {
      id: 'knight-in',
      kind: 'better-move',
      say: 'A knight near the centre reaches eight squares. On the edge it reaches only four.',
      color: 'black',
      played: 'e4 e5 Nc3',
      moves: ['Nf6', 'Nh6'],
      answer: 'Knight to f6',
    },
    {
      id: 'before-rooks',
      kind: 'better-move',
      say: 'Knights and bishops come out first. The rooks get their turn after castling.',
      played: 'e4 e5 Nf3 Nc6',
      moves: ['Rg1', 'Bc4'],
      answer: 'Bishop to c4',
    },
    {
      id: 'with-a-job',
      kind: 'defend',
      say: 'The best developing moves do a second job too. Black’s knight is attacking something.',
      played: 'e4 e5 Bc4 Nf6',
      develops: true,
      solution: 'Nc3',
    },
    {
      id: 'castle',
      kind: 'better-move',
      say: 'Once the way is clear, get your king out of the middle.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 O-O',
      moves: ['O-O', 'Ke7'],
      answer: 'Castle kingside',
    },
    {
      id: 'last-piece',
      kind: 'develop',
      say: 'You have not finished until every knight and bishop is out. Who is still at home?',
      played: 'd4 d5 Nf3 Nf6 Bf4 e6 e3 Be7 Bd3 O-O O-O b6',
      solution: 'b1d2',
    },
  ],
};
