import type { Lesson } from '../exercise.ts';

export const twoRooks: Lesson = {
  id: 'two-rooks',
  title: 'Mate with two rooks',
  mark: 'rook',
  steps: [
    {
      id: 'last-rung',
      kind: 'mate',
      say: 'One rook is a fence that the king cannot cross. The other rook gives check.',
      pieces: 'Ke1 Ra7 Rb1 kf8',
      solution: 'b1b8',
    },
    {
      id: 'ladder',
      kind: 'mate-in-two',
      say: 'The rooks take turns, like feet on a ladder. One stays as the fence while the other steps past it.',
      hint: 'One rook is already the fence. Give check with the other one.',
      color: 'black',
      pieces: 'Kg2 ke8 ra3 rb8',
      solution: 'Rb2+ Kf1 Ra1#',
    },
    {
      id: 'too-close',
      kind: 'is-safe',
      say: 'The king will walk towards your rooks. When it gets close, move them to the far side of the board first.',
      pieces: 'Ke1 Ra7 Rb1 kc8',
      move: 'Rb8+',
      answer: 'Not safe',
    },
    {
      id: 'climb',
      kind: 'play-out',
      say: 'Now play it out against the computer. Push the king back one rank at a time.',
      hint: 'Leave the rook that is the fence. Give check with the other, on the king’s own rank.',
      pieces: 'Ke1 Ra4 Rb1 kg5',
      goal: 'mate',
      moves: 7,
    },
    {
      id: 'from-start',
      kind: 'play-out',
      say: 'Build a fence first. If the king attacks a rook, slide it far away along its rank.',
      hint: 'Put one rook on the rank just behind their king. Then give check with the other.',
      color: 'black',
      pieces: 'Ke4 ke8 ra8 rh8',
      goal: 'mate',
      moves: 15,
    },
  ],
};
