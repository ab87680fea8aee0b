import type { Lesson } from '../exercise.ts';

export const filesAndRanks: Lesson = {
  id: 'files-and-ranks',
  title: 'Files and ranks',
  mark: 'rook',
  steps: [
    {
      id: 'file',
      kind: 'mark-line',
      say: 'The board has 64 squares. A line of them going up the board is a file, and each file has a letter, from a to h.',
      pieces: '',
      line: 'e',
      answer: ['e1', 'e2', 'e3', 'e4', 'e5', 'e6', 'e7', 'e8'],
    },
    {
      id: 'rank',
      kind: 'mark-line',
      say: 'A line going across is a rank, and each rank has a number. Rank 1 is on White’s side, and rank 8 is on Black’s.',
      pieces: '',
      line: '2',
      answer: ['a2', 'b2', 'c2', 'd2', 'e2', 'f2', 'g2', 'h2'],
    },
    {
      id: 'find-e4',
      kind: 'find-square',
      say: 'Every square has a name: first the letter of its file, then the number of its rank.',
      square: 'e4',
    },
    {
      id: 'find-b7',
      kind: 'find-square',
      say: 'Find the letter along the bottom, then go up to the number.',
      square: 'b7',
    },
    {
      id: 'as-black',
      kind: 'find-square',
      say: 'Now you sit on Black’s side. The squares keep their names, so the letters and numbers run the other way.',
      color: 'black',
      square: 'f6',
    },
  ],
};
