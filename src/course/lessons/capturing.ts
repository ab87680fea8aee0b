import type { Lesson } from '../exercise.ts';

export const capturing: Lesson = {
  id: 'capturing',
  title: 'Taking pieces',
  mark: 'rook',
  steps: [
    {
      id: 'first-capture',
      kind: 'collect',
      say: 'To take an enemy piece, move onto its square. It leaves the board. This is also called capturing.',
      pieces: 'Rc2 bc7',
      fewest: 1,
    },
    {
      id: 'one-by-one',
      kind: 'collect',
      say: 'A piece stops where it takes. It cannot take two at once.',
      pieces: 'Bb2 ne5 rg7',
      fewest: 2,
    },
    {
      id: 'reach',
      kind: 'mark-reach',
      say: 'You can take the other side’s pieces, but never your own.',
      pieces: 'rb7 Nb5 bd7',
      color: 'black',
      square: 'b7',
      answer: ['a7', 'c7', 'b8', 'b6', 'b5'],
      done: 'You may take the knight, but you don’t have to. In chess, nobody is made to capture just because they can.',
    },
    {
      id: 'knight-feast',
      kind: 'collect',
      say: 'A knight takes only the piece that it lands on, not the ones that it jumps over.',
      pieces: 'ng8 Bf6 Re4 Bc3',
      color: 'black',
      fewest: 3,
    },
    {
      id: 'queen-feast',
      kind: 'collect',
      say: 'Which one first? Find an order in which every move takes a piece.',
      pieces: 'Qd1 rd6 nh5 bh2 nb8',
      fewest: 4,
      hint: 'Start with the knight on the diagonal.',
    },
  ],
};
