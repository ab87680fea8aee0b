import type { Lesson } from '../exercise.ts';

export const castling: Lesson = {
  id: 'castling',
  title: 'Castling',
  mark: 'rook',
  steps: [
    {
      id: 'kingside',
      kind: 'castle',
      say: 'Castling moves two pieces at once. Move your king two squares towards the nearer rook, and the rook hops over it.',
      pieces: 'Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pf2 Pg2 Ph2 kg8',
      castling: 'KQ',
      wing: 'kingside',
      solution: 'e1g1',
      done: 'That is castling kingside. Your king is sheltered behind its pawns, and your rook can come out.',
    },
    {
      id: 'queenside',
      kind: 'castle',
      say: 'Castling towards the further rook is called queenside. The king still goes exactly two squares.',
      pieces: 'Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pf2 Pg2 Ph2 kg8',
      castling: 'KQ',
      wing: 'queenside',
      solution: 'e1c1',
    },
    {
      id: 'black',
      kind: 'castle',
      say: 'Always pick up the king first. At a real board, if you touch the rook first, you may have to move just the rook.',
      color: 'black',
      played: 'e4 e5 Nf3 Nf6 Bc4 Bc5 d3',
      solution: 'e8g8',
    },
    {
      id: 'black-queenside',
      kind: 'castle',
      say: 'From Black’s side of the board, the queen’s side is on your right.',
      pieces: 'ke8 ra8 rh8 pa7 pb7 pc7 pf7 pg7 ph7 Kg1',
      color: 'black',
      castling: 'kq',
      wing: 'queenside',
      solution: 'e8c8',
    },
  ],
};
