import type { Lesson } from '../exercise.ts';

export const tournamentTest: Lesson = {
  id: 'tournament-test',
  title: 'The tournament test',
  mark: 'king',
  steps: [
    {
      id: 'dead',
      kind: 'is-over',
      pieces: 'Kd3 Bc4 ke7 bg6',
      answer: 'A draw',
    },
    {
      id: 'twice',
      kind: 'may-claim',
      color: 'black',
      played: 'd4 d5 Nf3 Nf6 Bf4 Nh5 Bc1 Nf6 Bf4',
      answer: 'No',
    },
    {
      id: 'count-again',
      kind: 'may-claim',
      pieces: 'Kf2 Rb1 Ph3 kf6 ra5 ph6',
      quietPlies: 99,
      played: 'h5',
      answer: 'No',
    },
    {
      id: 'flag',
      kind: 'flag-fall',
      pieces: 'Kg2 Ph3 kd5 qc4',
      color: 'black',
      answer: 'White',
    },
    {
      id: 'touched',
      kind: 'touched',
      color: 'black',
      played: 'd4 d5 c4',
      deeds: [
        { type: 'touch', color: 'black', square: 'b8' },
        { type: 'touch', color: 'black', square: 'e7' },
      ],
      solution: 'b8c6',
    },
    {
      id: 'pressed',
      kind: 'whose-clock',
      color: 'black',
      played: 'c4',
      deeds: [
        { type: 'move', move: 'e5' },
        { type: 'press', color: 'black' },
      ],
      answer: 'White’s',
    },
    {
      id: 'increment',
      kind: 'clock-sum',
      played: 'd4 Nf6',
      shows: 420,
      increment: 10,
      thinks: 25,
      move: 'c4',
      answer: '6:45',
    },
    {
      id: 'illegal',
      kind: 'penalty',
      played: 'e4 e5 f4 Qh4+',
      move: 'g1f3',
      answer: 'They get time',
    },
    {
      id: 'result',
      kind: 'write-result',
      pieces: 'Kh1 Pa2 kf3 rd4',
      deeds: [{ type: 'resign', color: 'white' }],
      answer: '0-1',
    },
  ],
};
