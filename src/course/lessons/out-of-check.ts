import type { Lesson } from '../exercise.ts';

export const outOfCheck: Lesson = {
  id: 'out-of-check',
  title: 'Getting out of check',
  mark: 'king',
  steps: [
    {
      id: 'move',
      kind: 'escape',
      say: 'When you are in check, you must get out of it at once. One way is to move your king to a safe square.',
      pieces: 'Ke1 re8 kg8',
      way: 'move',
      solution: 'e1d2',
    },
    {
      id: 'capture',
      kind: 'escape',
      say: 'Another way is to take the piece that gives check.',
      pieces: 'ke8 pa6 Bb5 Kg1',
      color: 'black',
      way: 'capture',
      solution: 'a6b5',
    },
    {
      id: 'block',
      kind: 'escape',
      say: 'The third way is to block, by putting a piece in between.',
      pieces: 'Kg1 Pf2 Pg2 Ph2 Bc4 ra1 kh8',
      way: 'block',
      solution: 'c4f1',
    },
    {
      id: 'knight-check',
      kind: 'escape',
      say: 'A knight jumps, so its check cannot be blocked. Nor can a check from the very next square.',
      pieces: 'kh8 rg8 pg7 ph7 be8 Nf7 Kg1',
      color: 'black',
      solution: 'e8f7',
    },
    {
      id: 'double',
      kind: 'escape',
      say: 'Two checks at once are a double check. No other piece can stop both, so the king has to move.',
      pieces: 'Ke1 Qd1 Pg2 Pf2 re8 nf3 kg8',
      solution: 'e1f1',
    },
  ],
};
