import type { Lesson } from '../exercise.ts';

export const legalMoves: Lesson = {
  id: 'legal-moves',
  title: 'Is my move legal?',
  mark: 'knight',
  steps: [
    {
      id: 'in-check',
      kind: 'is-legal',
      say: 'A legal move passes five tests. First: if I am in check, does it stop that?',
      pieces: 'Ke1 Ng1 Pa2 bb4 ke8',
      move: 'g1f3',
      answer: 'No: king not safe',
    },
    {
      id: 'shape',
      kind: 'is-legal',
      say: 'The second test: does the piece move that way?',
      pieces: 'ke8 bc8 ph7 Ke1 Ph2',
      color: 'black',
      move: 'c8c4',
      answer: 'No: wrong shape',
    },
    {
      id: 'path',
      kind: 'is-legal',
      say: 'The third test: is the way clear?',
      move: 'd1h5',
      answer: 'No: blocked',
    },
    {
      id: 'landing',
      kind: 'is-legal',
      say: 'The fourth test: is the square free of my own pieces?',
      color: 'black',
      played: 'e4',
      move: 'g8e7',
      answer: 'No: own piece',
    },
    {
      id: 'king-safe',
      kind: 'is-legal',
      say: 'The fifth test: is my king safe afterwards?',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bb5 d6 d4',
      move: 'c6d4',
      answer: 'No: king not safe',
    },
    {
      id: 'all-five',
      kind: 'is-legal',
      say: 'Now try all five tests, one after the other.',
      pieces: 'Kg1 Be3 Pg2 Ph2 qb6 kg8',
      move: 'e3b6',
      answer: 'Yes, it is legal',
    },
  ],
};
