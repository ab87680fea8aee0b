import type { Lesson } from '../exercise.ts';

export const pawnEndings: Lesson = {
  id: 'pawn-endings',
  title: 'King and pawn',
  mark: 'pawn',
  steps: [
    {
      id: 'run',
      kind: 'play-out',
      say: 'Count the moves. If their king is too far away to catch your pawn, just run.',
      pieces: 'Kh1 Pa4 kf5',
      goal: 'promote',
      moves: 4,
    },
    {
      id: 'guard-path',
      kind: 'play-out',
      say: 'Push the pawn to the last rank but one without giving check. Their king must step out, and yours steps in.',
      color: 'black',
      pieces: 'Ke1 kf3 pe3',
      goal: 'promote',
      moves: 4,
    },
    {
      id: 'in-front',
      kind: 'play-out',
      say: 'Your king belongs in front of the pawn. It clears the way, and the pawn follows.',
      pieces: 'Ke6 Pe4 ke8',
      goal: 'promote',
      moves: 8,
    },
    {
      id: 'opposition',
      kind: 'play-out',
      say: 'Face their king with one square between, and it has to give way. This is called taking the opposition.',
      color: 'black',
      pieces: 'Kd2 kd5 pd6',
      goal: 'promote',
      moves: 12,
    },
    {
      id: 'spare-move',
      kind: 'play-out',
      say: 'Here they have the opposition. Use one small pawn move to hand them the turn.',
      pieces: 'Ke4 Pe2 ke6',
      goal: 'promote',
      moves: 14,
    },
  ],
};
