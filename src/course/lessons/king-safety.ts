import type { Lesson } from '../exercise.ts';

export const kingSafety: Lesson = {
  id: 'king-safety',
  title: 'Keeping the king safe',
  mark: 'king',
  steps: [
    {
      id: 'first',
      kind: 'castle',
      say: 'Your king’s safety comes first. Pawns are being traded in the centre, and lines to your king will soon open.',
      played: 'e4 e5 Nf3 Nc6 Bc4 Nf6 d4 exd4',
      solution: 'e1g1',
    },
    {
      id: 'shield',
      kind: 'better-move',
      say: 'The pawns in front of your king are its shield. Each one that moves leaves a gap.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 Nc3 d6 O-O O-O h3',
      moves: ['g6', 'Be6'],
      answer: 'Bishop to e6',
    },
    {
      id: 'diagonal',
      kind: 'find-threat',
      say: 'Watch the diagonals and files that lead to your king. Two pawn moves have opened one here.',
      played: 'f3 e5 g4 Nc6',
      answer: ['h4'],
    },
    {
      id: 'close-it',
      kind: 'defend',
      say: 'Two pieces are aiming at the pawn on h7. Close a line, or bring up a guard.',
      color: 'black',
      pieces:
        'Kg1 Qd1 Re1 Bd3 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 qc7 rf8 ne7 pa7 pb7 pf7 pg7 ph7',
      played: 'Qh5',
      solution: 'Ng6',
    },
    {
      id: 'which-side',
      kind: 'better-move',
      say: 'Do not castle into an attack. Look at the pawns on each side before you choose.',
      pieces:
        'Ke1 Qd2 Ra1 Rh1 Be3 Nc3 Pa2 Pb2 Pc2 Pd3 Pe4 Pf2 kc8 qd7 rd8 rh8 be6 nc6 pa7 pb7 pc7 pd6 pe5 pf7 pg7 ph5',
      castling: 'KQ',
      moves: ['O-O', 'O-O-O'],
      answer: 'Castle queenside',
    },
  ],
};
