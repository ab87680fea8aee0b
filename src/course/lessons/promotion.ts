import type { Lesson } from '../exercise.ts';

export const promotion: Lesson = {
  id: 'promotion',
  title: 'A pawn grows up',
  mark: 'pawn',
  steps: [
    {
      id: 'far-end',
      kind: 'collect',
      say: 'A pawn that reaches the far end must change into a queen, rook, bishop or knight. This is called promotion.',
      pieces: 'Pe7',
      stars: ['e8'],
      fewest: 1,
    },
    {
      id: 'second-queen',
      kind: 'collect',
      say: 'Most players choose a queen, even if they still have their first one. She can go to work straight away.',
      pieces: 'pb3 Rh1 Bh6',
      color: 'black',
      fewest: 4,
    },
    {
      id: 'by-capture',
      kind: 'collect',
      say: 'A pawn can also reach the far end by taking a piece.',
      pieces: 'Pg7 ng8 rh8',
      fewest: 2,
    },
    {
      id: 'knight',
      kind: 'collect',
      say: 'Once in a while, another piece is better than a queen. Which new piece could take the rook on the very next move?',
      pieces: 'Pc7 re7',
      fewest: 2,
      hint: 'The rook is two squares along and one across. Who jumps like that?',
    },
    {
      id: 'race',
      kind: 'small-game',
      say: 'Now a real contest: you and the computer take turns. The first to get a pawn to the far end wins.',
      pieces: 'Pb2 Pe2 Pf2 Pg2 pf7 pg7',
      hint: 'One of your pawns has nobody in its way. Run!',
    },
  ],
};
