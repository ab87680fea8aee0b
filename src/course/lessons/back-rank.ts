import type { Lesson } from '../exercise.ts';

export const backRank: Lesson = {
  id: 'back-rank',
  title: 'The back rank',
  mark: 'rook',
  steps: [
    {
      id: 'mate',
      kind: 'mate',
      say: 'Pawns shelter a king, but they can trap it too. Then one check along the back rank is checkmate.',
      pieces: 'Kg1 Rd1 Pa2 Pf2 Pg2 Ph3 kg8 rb2 pa7 pf7 pg7 ph7',
      solution: 'd1d8',
    },
    {
      id: 'which-file',
      kind: 'mate',
      say: 'Both your rooks can give check. Choose the one that cannot be taken.',
      color: 'black',
      pieces: 'Kg1 Rb7 Ra6 Bb2 Pa3 Pf2 Pg2 Ph2 kg8 rc8 re8 pa7 pf7 pg7 ph6',
      solution: 'e8e1',
    },
    {
      id: 'see-it',
      kind: 'find-threat',
      say: 'It can happen to you as well. Look at your own king.',
      pieces: 'Kg1 Rb7 Pa4 Pf2 Pg2 Ph2 kg8 ra8 pa5 pf7 pg6 ph7',
      played: 'Rd8',
      answer: ['d1'],
    },
    {
      id: 'window',
      kind: 'defend',
      say: 'Give your king a way out, or guard your back rank.',
      pieces: 'Kg1 Rb7 Pa4 Pf2 Pg2 Ph2 kg8 ra8 pa5 pf7 pg6 ph7',
      played: 'Rd8',
      solution: 'g3',
    },
    {
      id: 'two-against-one',
      kind: 'mate-in-two',
      say: 'One rook guards their back rank, but you have two attackers. Make your move, and White will answer.',
      color: 'black',
      pieces: 'Kg1 Ra1 Rc2 Pa2 Pf2 Pg2 Ph2 kg8 re8 re7 pa7 pf7 pg7 ph7',
      solution: 'Re1+ Rxe1 Rxe1#',
    },
  ],
};
