import type { Lesson } from '../exercise.ts';

export const namingTheCause: Lesson = {
  id: 'naming-the-cause',
  title: 'Naming the cause',
  mark: 'knight',
  steps: [
    {
      id: 'capture',
      kind: 'name-cause',
      say: 'Ask five questions. Was a threat already there? Is a piece loose? Did I weaken my king? Did I miss a capture? Did I rush?',
      played: 'e4 e5 Nf3 Qg5',
      move: 'Nc3',
      seconds: 15,
      answer: 'Missed capture',
    },
    {
      id: 'king',
      kind: 'name-cause',
      say: 'Another game. Ask the same five questions.',
      color: 'black',
      played: 'e4 f6 d4',
      move: 'g5',
      seconds: 20,
      answer: 'Weakened king',
    },
    {
      id: 'haste',
      kind: 'name-cause',
      say: 'Go through the questions, one at a time.',
      played: 'e4 e5 Qh5 Nc6',
      move: 'Qxe5+',
      seconds: 2,
      answer: 'Haste',
    },
    {
      id: 'threat',
      kind: 'name-cause',
      say: 'Step back a move if you need to, and look again.',
      color: 'black',
      played: 'e4 e5 Qh5 Nc6 Bc4',
      move: 'Nf6',
      seconds: 30,
      answer: 'Unseen threat',
    },
    {
      id: 'loose',
      kind: 'name-cause',
      say: 'One more. Which question fits this time?',
      played: 'd4 d5 Nc3 Nf6',
      move: 'Ne4',
      seconds: 25,
      answer: 'Loose piece',
    },
    {
      id: 'engine',
      kind: 'custom',
      say: 'Only now ask the computer, or engine. It says that 3… g6 was better than your move.',
      color: 'black',
      played: 'e4 e5 Qh5 Nc6 Bc4',
      ask: 'What do you take from that?',
      options: {
        'Learn g6 by heart':
          'You may never see this position again. Ask why g6 works: it blocks the queen’s way to f7.',
        'I play badly':
          'An engine finds slips in everyone’s games, even a champion’s. Ask why g6 works: it blocks the queen’s way to f7.',
        'Find out why':
          'The pawn blocks the queen’s way to f7. A reason like that helps in every game, and a move only in this one.',
      },
      answer: 'Find out why',
      about: ['h5', 'g6', 'f7'],
      hint: 'What could you use again, in a different position?',
    },
  ],
};
