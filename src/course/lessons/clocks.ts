import type { Lesson } from '../exercise.ts';

export const clocks: Lesson = {
  id: 'clocks',
  title: 'The chess clock',
  mark: 'rook',
  steps: [
    {
      id: 'press',
      kind: 'whose-clock',
      say: 'A chess clock has a time for each player. You move, and then press your button.',
      deeds: [{ type: 'move', move: 'e4' }],
      answer: 'White’s',
    },
    {
      id: 'same-hand',
      kind: 'custom',
      say: 'You are about to move your pawn on e7 with your right hand.',
      color: 'black',
      played: 'e4',
      ask: 'Which hand presses the clock?',
      options: {
        'My left hand':
          'With two hands, you could press before the move is made. So the Laws ask for the hand that moved.',
        'My right hand':
          'Press with the hand that moved. Then the move always comes first, and the press second.',
        'Either hand':
          'The Laws ask for the hand that moved, so that nobody can press before the move is made.',
      },
      answer: 'My right hand',
      about: ['e7'],
      hint: 'Which way makes sure that the move comes before the press?',
    },
    {
      id: 'main-time',
      kind: 'clock-sum',
      say: 'Your main time has to last the whole game.',
      played: 'e4 e5',
      shows: 600,
      thinks: 20,
      move: 'Nf3',
      answer: '9:40',
    },
    {
      id: 'increment',
      kind: 'clock-sum',
      say: 'An increment is time added for each move. "15+10" is 15 minutes, plus 10 seconds a move.',
      color: 'black',
      played: 'd4 d5 c4',
      shows: 840,
      increment: 10,
      thinks: 4,
      move: 'e6',
      answer: '14:06',
    },
    {
      id: 'delay',
      kind: 'clock-sum',
      say: 'With a delay, the clock waits a little before it starts. Unused delay is not kept.',
      played: 'e4 c5',
      shows: 300,
      delay: 5,
      thinks: 3,
      move: 'Nf3',
      answer: '5:00',
    },
    {
      id: 'start-slow',
      kind: 'custom',
      say: 'The first number is minutes. The second is the increment, in seconds.',
      ask: 'Which suits a first clock game?',
      options: {
        '1+0':
          'One minute for the whole game leaves no time to look for threats. You would only practise guessing.',
        '3+2':
          'Three minutes is blitz. It is fun later on, but too fast to check each move.',
        '15+10':
          'Start slow, with 15+10 or 30+0. That leaves time to check every move before you play it.',
      },
      answer: '15+10',
      about: ['e1', 'e8'],
      hint: 'Which one leaves you time to look for threats?',
    },
  ],
};
