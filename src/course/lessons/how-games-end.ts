import type { Lesson } from '../exercise.ts';

export const howGamesEnd: Lesson = {
  id: 'how-games-end',
  title: 'How a game ends',
  mark: 'king',
  steps: [
    {
      id: 'mate',
      kind: 'result',
      say: 'Checkmate wins, even with fewer pieces. A player may also give up, which is called resigning.',
      pieces: 'kg8 pf7 pg7 ph7 qb3 ra5 Re8 Kh1 Pg2 Ph2',
      color: 'black',
      answer: 'White won',
    },
    {
      id: 'stalemate',
      kind: 'result',
      say: 'A game with no winner is a draw. You know one kind already.',
      pieces: 'Kh1 qf2 kg4',
      answer: 'A draw',
    },
    {
      id: 'too-few',
      kind: 'result',
      say: 'It is also a draw when there are too few pieces left for anyone to give checkmate.',
      pieces: 'Kd3 Bf4 ke6',
      answer: 'A draw',
    },
    {
      id: 'play-on',
      kind: 'result',
      say: 'A single pawn can still become a queen. Players may also agree a draw, or claim one if the same position comes three times.',
      pieces: 'ke7 Ke2 Pa2',
      color: 'black',
      answer: 'Not over yet',
    },
  ],
};
