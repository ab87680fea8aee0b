import type { Lesson } from '../exercise.ts';

export const pawnEndings: Lesson = {
  id: 'pawn-endings',
  title: 'King and pawn',
  mark: 'pawn',
  steps: [
    {
      id: 'run',
      kind: 'play-out',
      say: 'Picture a square from your pawn to the last rank: the square of the pawn. If their king cannot step into it, just run.',
      pieces: 'Kh1 Pa4 kf5',
      goal: 'promote',
      moves: 4,
    },
    {
      id: 'guard-path',
      kind: 'play-out',
      say: 'Push the pawn without giving check. Their king must step out of the way, and yours steps in to guard the last square.',
      color: 'black',
      pieces: 'Ke1 kf3 pe3',
      goal: 'promote',
      moves: 4,
    },
    {
      id: 'in-front',
      kind: 'play-out',
      say: 'Your king belongs in front of the pawn. The three squares two ranks ahead of it are the key squares: from there you win.',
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
