import type { Lesson } from '../exercise.ts';

export const settingUp: Lesson = {
  id: 'setting-up',
  title: 'Setting up',
  mark: 'queen',
  steps: [
    {
      id: 'turn',
      kind: 'turn-board',
      say: 'Before you set up, look at the board. Each player needs a light square in the right-hand corner.',
      pieces: '',
      answer: 'Turn it',
    },
    {
      id: 'leave',
      kind: 'turn-board',
      say: 'Say it to yourself: light on the right. It is the same for Black.',
      pieces: '',
      color: 'black',
      answer: 'Leave it',
    },
    {
      id: 'corners',
      kind: 'set-up',
      say: 'The rank nearest you is your back rank. Rooks go in its corners, with the knights next to them.',
      roles: ['rook', 'knight'],
    },
    {
      id: 'royals',
      kind: 'set-up',
      say: 'Bishops come next. The queen goes on her own colour, and the king beside her.',
      roles: ['bishop', 'queen', 'king'],
      done: 'The white queen is on a light square, d1. The king is on e1.',
    },
    {
      id: 'pawns',
      kind: 'set-up',
      say: 'The eight pawns stand in a line, in front of the other pieces.',
      color: 'black',
      roles: ['pawn'],
    },
    {
      id: 'black-army',
      kind: 'set-up',
      say: 'Now do Black’s whole back rank. The black queen wants a dark square.',
      color: 'black',
      roles: ['rook', 'knight', 'bishop', 'queen', 'king'],
      done: 'The queens face each other on the d-file, and the kings on the e-file.',
    },
  ],
};
