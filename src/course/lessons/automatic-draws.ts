import type { Lesson } from '../exercise.ts';

export const automaticDraws: Lesson = {
  id: 'automatic-draws',
  title: 'Draws that just happen',
  mark: 'king',
  steps: [
    {
      id: 'too-few',
      kind: 'is-over',
      say: 'If nobody could ever give checkmate, the position is dead. That is a draw at once.',
      pieces: 'Kd4 Nf5 kd7',
      answer: 'A draw',
    },
    {
      id: 'two-knights',
      kind: 'is-over',
      say: 'It is dead only if no checkmate is possible, even after bad moves.',
      pieces: 'kf6 ne5 nd4 Kg2',
      color: 'black',
      answer: 'Play on',
    },
    {
      id: 'locked',
      kind: 'is-over',
      say: 'It can be dead with many pawns left. Can either king get through?',
      pieces: 'Ke2 Pa4 Pc4 Pe4 Pg4 ke7 pa5 pc5 pe5 pg5',
      answer: 'A draw',
    },
    {
      id: 'fivefold',
      kind: 'is-over',
      say: 'The same position five times is a draw. Step back with the arrows, and count.',
      pieces: 'Kh1 Qe8 Pg2 Ph2 kh7 pg7 qb2 ra3',
      played:
        'Qh5+ Kg8 Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7',
      answer: 'A draw',
    },
    {
      id: 'seventy-five',
      kind: 'is-over',
      say: 'A game that gets nowhere has to stop some time.',
      pieces: 'Kd4 Ra1 Bd3 kf6 rh8',
      color: 'black',
      quietPlies: 149,
      played: 'Ra2',
      answer: 'A draw',
    },
    {
      id: 'last-mates',
      kind: 'is-over',
      say: 'Checkmate always comes first.',
      pieces: 'Kg1 kg3 rb8',
      quietPlies: 149,
      played: 'Rb1#',
      answer: 'Black won',
    },
  ],
};
