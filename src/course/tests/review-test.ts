import type { Lesson } from '../exercise.ts';

export const reviewTest: Lesson = {
  id: 'review-test',
  title: 'The review test',
  mark: 'queen',
  steps: [
    {
      id: 'find-threat',
      kind: 'find-slip',
      played: 'e4 e5 Nf3 Nc6 Bb5 a6 O-O axb5',
      answer: '4. O-O',
    },
    {
      id: 'find-loose',
      kind: 'find-slip',
      color: 'black',
      played: 'd4 d5 Nf3 Nf6 e3 Bh3 gxh3 e6 Bd3 Bd6 Nc3',
      answer: '3… Bh3',
    },
    {
      id: 'cause-king',
      kind: 'name-cause',
      played: 'f4 e6',
      move: 'g4',
      seconds: 40,
      answer: 'Weakened king',
    },
    {
      id: 'cause-capture',
      kind: 'name-cause',
      color: 'black',
      played: 'd4 e6 Bg5',
      move: 'Nf6',
      seconds: 20,
      answer: 'Missed capture',
    },
    {
      id: 'cause-threat',
      kind: 'name-cause',
      played: 'e4 e5 Nc3 Bc5 Bc4 Qh4',
      move: 'Nf3',
      seconds: 35,
      answer: 'Unseen threat',
    },
    {
      id: 'better',
      kind: 'do-better',
      color: 'black',
      played: 'e4 e5 Bc4 Nc6 Qh5',
      move: 'Nf6',
      solution: 'g7g6',
    },
  ],
};
