import type { Lesson } from '../exercise.ts';

export const boardTest: Lesson = {
  id: 'board-test',
  title: 'The board test',
  mark: 'rook',
  steps: [
    {
      id: 'turn',
      kind: 'turn-board',
      pieces: '',
      color: 'black',
      answer: 'Turn it',
    },
    {
      id: 'find',
      kind: 'find-square',
      square: 'g6',
    },
    {
      id: 'name',
      kind: 'name-square',
      square: 'c4',
    },
    {
      id: 'find-as-black',
      kind: 'find-square',
      color: 'black',
      square: 'b3',
    },
    {
      id: 'knights',
      kind: 'mark-role',
      role: 'knight',
      answer: ['b1', 'g1', 'b8', 'g8'],
    },
    {
      id: 'set-up',
      kind: 'set-up',
      color: 'black',
      roles: ['bishop', 'queen', 'king'],
    },
  ],
};
