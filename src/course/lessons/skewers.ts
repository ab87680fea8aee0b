import type { Lesson } from '../exercise.ts';

export const skewers: Lesson = {
  id: 'skewers',
  title: 'Skewers',
  mark: 'rook',
  steps: [
    {
      id: 'rook',
      kind: 'tactic',
      say: 'A skewer is a pin turned round: the dearer piece is in front. When it steps aside, you take the one behind.',
      pieces: 'Kg1 Ra1 Pf2 Pg2 Ph2 kd6 qd8 pf7 pg7 ph7',
      trick: 'skewer',
      solution: 'Rd1+ Ke7 Rxd8',
    },
    {
      id: 'bishop',
      kind: 'tactic',
      say: 'Look for a king and another piece on one diagonal.',
      color: 'black',
      pieces: 'Kd4 Ra1 Pa2 Pb3 Pf2 Pg2 Ph2 kg8 bf8 pa7 pb6 pf7 pg6 ph7',
      trick: 'skewer',
      solution: 'Bg7+ Kd3 Bxa1',
    },
    {
      id: 'queen-in-front',
      kind: 'tactic',
      say: 'The piece in front need not be the king. A queen must run from a bishop too.',
      pieces:
        'Kg1 Qd2 Rf1 Bd1 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 qc6 ra8 bf8 pa7 pb6 pf7 pg7 ph7',
      trick: 'skewer',
      solution: 'Bf3 Qc8 Bxa8',
    },
    {
      id: 'queens',
      kind: 'tactic',
      say: 'A king in the open is easy to skewer. Which check wins the queen?',
      color: 'black',
      pieces: 'Ke4 Qe1 Pg3 Ph2 Pd5 kg8 qa8 pg7 ph7',
      trick: 'skewer',
      solution: 'Qe8+ Kf4 Qxe1',
    },
    {
      id: 'rank',
      kind: 'tactic',
      say: 'Skewers work along ranks as well. They often decide the end of a game.',
      pieces: 'Kg2 Ra1 Pf2 Pg3 ke7 rh7 pf5 pg6',
      trick: 'skewer',
      solution: 'Ra7+ Kf6 Rxh7',
    },
  ],
};
