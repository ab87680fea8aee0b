import type { Lesson } from '../exercise.ts';

export const checkmate: Lesson = {
  id: 'checkmate',
  title: 'Checkmate',
  mark: 'queen',
  steps: [
    {
      id: 'first-mate',
      kind: 'mate',
      say: 'A check with no way out is checkmate, or just mate. It wins the game! This king is shut in by its own pawns.',
      pieces: 'Kg1 Ra1 kg8 pf7 pg7 ph7',
      solution: 'a1a8',
    },
    {
      id: 'queen-kiss',
      kind: 'mate',
      say: 'Bring your queen right up to the king, on a square where your own king guards her.',
      pieces: 'qb6 kf3 Kf1 Ph4',
      color: 'black',
      solution: 'b6f2',
    },
    {
      id: 'can-block',
      kind: 'is-mate',
      say: 'Before you give up, try all three ways out: move, take and block.',
      pieces: 'Kg1 Pf2 Pg2 Ph2 Bd3 rc1 kg8',
      answer: 'No',
    },
    {
      id: 'two-rooks',
      kind: 'mate',
      say: 'One rook is a fence that the king cannot cross. The other gives check.',
      pieces: 'Kg1 Ra7 Rb2 ke8',
      solution: 'b2b8',
    },
    {
      id: 'is-it',
      kind: 'is-mate',
      say: 'It does not matter who has more pieces. The game ends at once, and the king is never taken.',
      played: 'f3 e5 g4 Qh4',
      answer: 'Yes',
    },
    {
      id: 'teamwork',
      kind: 'mate',
      say: 'Two of your pieces aim at the same square, right next to the black king.',
      played: 'e4 e5 Bc4 Nc6 Qh5 Nf6',
      solution: 'h5f7',
    },
    {
      id: 'smothered',
      kind: 'mate',
      say: 'This king has no room at all. Any check that cannot be answered will do.',
      pieces: 'kg8 ng4 Kh1 Rg1 Pg2 Ph2',
      color: 'black',
      solution: 'g4f2',
    },
  ],
};
