import type { Lesson } from '../exercise.ts';

export const holdingTheDraw: Lesson = {
  id: 'holding-the-draw',
  title: 'Holding the draw',
  mark: 'king',
  steps: [
    {
      id: 'catch',
      kind: 'play-out',
      say: 'Now you have only a king. Stop the pawn, and the game is a draw. Step into the square of the pawn at once.',
      color: 'black',
      pieces: 'Kh1 Pb4 kf5',
      goal: 'hold',
      moves: 5,
    },
    {
      id: 'corner',
      kind: 'play-out',
      say: 'A pawn on the edge of the board cannot win if your king reaches the corner in front of it.',
      pieces: 'Kf2 kg4 ph4',
      goal: 'hold',
      moves: 7,
    },
    {
      id: 'straight-back',
      kind: 'play-out',
      say: 'Stay in front of the pawn. When you must step back, go straight back. Then you can face their king when it comes up.',
      color: 'black',
      pieces: 'Kd5 Pe6 ke7',
      goal: 'hold',
      moves: 5,
    },
    {
      id: 'opposition',
      kind: 'play-out',
      say: 'Keep their king from getting far in front of its pawn. Face it, with one square between, and take the opposition.',
      pieces: 'Kd2 kd5 pd6',
      goal: 'hold',
      moves: 10,
    },
    {
      id: 'all-the-way',
      kind: 'play-out',
      say: 'Put it all together. Block the pawn, face their king, and step straight back.',
      color: 'black',
      pieces: 'Ke4 Pd4 kd7',
      goal: 'hold',
      moves: 12,
    },
  ],
};
