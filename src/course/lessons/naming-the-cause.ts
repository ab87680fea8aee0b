import type { Lesson } from '../exercise.ts';

export const namingTheCause: Lesson = {
  id: 'naming-the-cause',
  title: 'Naming the cause',
  mark: 'knight',
  steps: [
    {
      id: 'threat',
      kind: 'name-cause',
      say: 'Ask five questions. First: was a threat already there?',
      color: 'black',
      played: 'e4 e5 Qh5 Nc6 Bc4',
      move: 'Nf6',
      seconds: 30,
      answer: 'Unseen threat',
    },
    {
      id: 'loose',
      kind: 'name-cause',
      say: 'Second: did I leave a piece where it could be taken?',
      played: 'd4 d5 Nc3 Nf6',
      move: 'Ne4',
      seconds: 25,
      answer: 'Loose piece',
    },
    {
      id: 'king',
      kind: 'name-cause',
      say: 'Third: did I open a way to my king?',
      color: 'black',
      played: 'e4 f6 d4',
      move: 'g5',
      seconds: 20,
      answer: 'Weakened king',
    },
    {
      id: 'capture',
      kind: 'name-cause',
      say: 'Fourth: was there something free to take?',
      played: 'e4 e5 Nf3 Qg5',
      move: 'Nc3',
      seconds: 15,
      answer: 'Missed capture',
    },
    {
      id: 'haste',
      kind: 'name-cause',
      say: 'Fifth: did I move too fast to look at all?',
      played: 'e4 e5 Qh5 Nc6',
      move: 'Qxe5+',
      seconds: 2,
      answer: 'Haste',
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
