import type { Lesson } from '../exercise.ts';

export const findingTheSlip: Lesson = {
  id: 'finding-the-slip',
  title: 'Finding the first slip',
  mark: 'bishop',
  steps: [
    {
      id: 'yourself',
      kind: 'custom',
      say: 'You have just lost this game. Looking back over a game is called a review.',
      color: 'black',
      played: 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#',
      ask: 'How does a review start?',
      options: {
        'Look by myself':
          'Play through the moves and hunt for the slip yourself. That is the same looking that you need in a game.',
        'Ask the computer':
          'A computer gives you answers, but no practice at finding them. Look by yourself first.',
        'Forget the game':
          'Then the same slip may come again. A few minutes of looking turns a loss into a lesson.',
      },
      answer: 'Look by myself',
      about: ['f7'],
      hint: 'In your next game, who will have to spot the danger?',
    },
    {
      id: 'mate',
      kind: 'find-slip',
      say: 'Step through the game with the arrows. A real slip gives away a piece or allows mate.',
      color: 'black',
      played: 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#',
      answer: '3… Nf6',
    },
    {
      id: 'piece',
      kind: 'find-slip',
      say: 'Watch for the moment when a piece is lost. The slip comes just before it.',
      played: 'e4 e5 Nf3 d6 Ng5 Qxg5 d3 Qg6 Nc3 Nf6',
      answer: '3. Ng5',
    },
    {
      id: 'not-worst',
      kind: 'find-slip',
      say: 'Look for the first slip, not the worst. One slip often leads to another.',
      played: 'd4 d5 Bg5 h6 e3 hxg5 Qh5 Rxh5',
      answer: '3. e3',
    },
    {
      id: 'missed',
      kind: 'find-slip',
      say: 'You lost no piece here. But missing a free piece is a slip too.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Nxe5 d6 Nf3 Nf6 Nc3 Be7 d4 O-O Bd3',
      answer: '3… d6',
    },
    {
      id: 'trapped',
      kind: 'find-slip',
      say: 'By the time a piece is taken, it may have been lost for a whole move.',
      color: 'black',
      played: 'e4 e6 d4 Bd6 c3 Nf6 e5 Be7 exf6',
      answer: '3… Nf6',
    },
  ],
};
