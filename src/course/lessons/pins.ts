import type { Lesson } from '../exercise.ts';

export const pins: Lesson = {
  id: 'pins',
  title: 'Pinned pieces',
  mark: 'bishop',
  steps: [
    {
      id: 'find',
      kind: 'mark-pinned',
      say: 'A piece is pinned when it is all that shields your king from an attack. It may not step out of the line.',
      pieces: 'Ke1 Nc3 Nf3 bb4 kg8',
      answer: ['c3'],
    },
    {
      id: 'slide',
      kind: 'mark-legal',
      say: 'A pinned piece may still slide along the line, and may even take the attacker.',
      pieces: 'ke8 re6 Re3 Kg1',
      color: 'black',
      square: 'e6',
      answer: ['e7', 'e5', 'e4', 'e3'],
    },
    {
      id: 'two-pins',
      kind: 'mark-pinned',
      say: 'Two pieces on one line are not pinned: either may leave, and the other still shields the king.',
      pieces: 'kg8 pf7 ng6 be8 rc8 Bc4 Rg1 Ra8 Kh1',
      color: 'black',
      answer: ['f7', 'g6'],
    },
    {
      id: 'cannot-help',
      kind: 'escape',
      say: 'Two of your pieces seem able to block this check. One of them is pinned.',
      pieces: 'Kg1 Pg2 Ph2 Rf2 Bd3 bc5 ra1 kh8',
      way: 'block',
      solution: 'd3f1',
    },
  ],
};
