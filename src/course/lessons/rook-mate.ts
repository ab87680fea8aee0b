import type { Lesson } from '../exercise.ts';

export const rookMate: Lesson = {
  id: 'rook-mate',
  title: 'Mate with the rook',
  mark: 'rook',
  steps: [
    {
      id: 'finish',
      kind: 'mate',
      say: 'A rook needs more help than a queen. Their king must be on the edge, with your king facing it.',
      color: 'black',
      pieces: 'Kc1 kc3 rh7',
      solution: 'h7h1',
    },
    {
      id: 'corner',
      kind: 'mate-in-two',
      say: 'Step up with your king, so that theirs has to walk in front of it.',
      hint: 'Do not give check yet. Bring your king a knight’s jump from the corner.',
      pieces: 'Kc6 Rh1 ka8',
      solution: 'Kb6 Kb8 Rh8#',
    },
    {
      id: 'waiting',
      kind: 'mate-in-two',
      say: 'If it were their turn, their king would have to face yours. So make a waiting move, and keep the fence.',
      hint: 'Move your rook along its file, but stay away from their king.',
      color: 'black',
      pieces: 'Kd1 ke3 rc8',
      solution: 'Rc7 Ke1 Rc1#',
    },
    {
      id: 'edge',
      kind: 'play-out',
      say: 'Your rook keeps the king on the edge. Chase it with your king, and give check only when the two kings face each other.',
      pieces: 'Kd5 Ra7 kf8',
      goal: 'mate',
      moves: 10,
    },
    {
      id: 'box',
      kind: 'play-out',
      say: 'Your rook shuts their king in a box. Make the box smaller when you safely can. When you cannot, bring your king closer.',
      color: 'black',
      pieces: 'Kf3 ke5 rd4',
      goal: 'mate',
      moves: 25,
    },
  ],
};
