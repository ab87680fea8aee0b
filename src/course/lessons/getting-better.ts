import type { Lesson } from '../exercise.ts';

export const gettingBetter: Lesson = {
  id: 'getting-better',
  title: 'Getting better',
  mark: 'queen',
  steps: [
    {
      id: 'one-lesson',
      kind: 'custom',
      say: 'Your review found six slips. The first was missing the threat to your bishop on g5.',
      played: 'd4 d5 Bg5 h6',
      ask: 'What do you work on next?',
      options: {
        'All six at once':
          'Six things are too many to keep in mind during a game. Pick one, and make it a habit.',
        'Seeing threats':
          'Take one lesson from each game. Next time, ask after every move: what does that attack?',
        'A new opening':
          'The opening did not lose your bishop. A missed threat did, and that can happen in any opening.',
      },
      answer: 'Seeing threats',
      about: ['g5', 'h6'],
      hint: 'How many new things can you keep in mind on every move?',
    },
    {
      id: 'use-it',
      kind: 'do-better',
      say: 'Use your lesson at once. Here is that moment again: what does their last move attack?',
      played: 'd4 d5 Bg5 h6',
      move: 'e3',
      solution: 'g5h4',
    },
    {
      id: 'next-game',
      kind: 'do-better',
      say: 'Another game, another lesson: before each move, look for something free to take.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Ba6',
      move: 'Nf6',
      solution: 'b7a6',
    },
    {
      id: 'opponents',
      kind: 'custom',
      say: 'Play both people and computers. They make different kinds of mistake.',
      ask: 'Who teaches you the most?',
      options: {
        'Someone I always beat':
          'They never punish your slips, so you never notice them. Look for someone near your own level.',
        'The strongest computer':
          'You would lose without seeing why. Look for someone near your own level.',
        'Someone near my level':
          'You win some and lose some, and you can understand why. That is when you learn the most.',
      },
      answer: 'Someone near my level',
      about: ['e1', 'e8'],
      hint: 'You need your slips to be punished, in ways that you can understand.',
    },
    {
      id: 'pace',
      kind: 'custom',
      say: 'You have half an hour, and you want to stop missing threats like this one.',
      color: 'black',
      played: 'e4 e5 Bc4 Nc6 Qf3',
      ask: 'What do you play?',
      options: {
        'One slow game':
          'A new habit needs time on every move. Choose a pace that lets you think.',
        'Ten fast games':
          'With no time to look, you would practise missing threats ten times over. Choose a pace that lets you think.',
      },
      answer: 'One slow game',
      about: ['f3', 'c4', 'f7'],
      hint: 'How long does it take to check what a move attacks?',
    },
    {
      id: 'progress',
      kind: 'custom',
      say: 'You lost a long game. But you stopped an early mate, tried no illegal move and left no piece hanging.',
      pieces: 'Kh1 Pa4 kg3 qg2 pa5',
      ask: 'Did you get better?',
      options: {
        'No, I lost':
          'The result also depends on who you play. Seeing threats and keeping your pieces safe are all your own work.',
        'Yes, I did':
          'Each of those is real progress, and wins will follow. Your home page keeps track of them.',
      },
      answer: 'Yes, I did',
      about: ['h1'],
      hint: 'Which of those things could you not do in your first game?',
    },
  ],
};
