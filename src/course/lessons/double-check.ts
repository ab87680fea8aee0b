import type { Lesson } from '../exercise.ts';

export const doubleCheck: Lesson = {
  id: 'double-check',
  title: 'Double check',
  mark: 'knight',
  steps: [
    {
      id: 'only-king',
      kind: 'mark-legal',
      say: 'In a double check, two pieces give check at once. No capture or block can stop both, so the king must move.',
      color: 'black',
      pieces: 'Kg1 Re1 Ne4 Pf2 Pg2 Ph2 ke8 qd8 bb4 pg7 ph7',
      played: 'Nf6+',
      square: 'e8',
      answer: ['f7', 'f8'],
    },
    {
      id: 'win-queen',
      kind: 'tactic',
      say: 'In a double check, your piece may land where a pawn could take it. They have no time: their king must move.',
      pieces: 'Kg1 Re1 Ne4 Pa2 Pb2 Pf2 Pg2 Ph2 ke8 qh5 pa7 pb7 pf7 pg7 ph7',
      trick: 'doubleCheck',
      solution: 'Nf6+ Kd8 Nxh5',
    },
    {
      id: 'bishop',
      kind: 'tactic',
      say: 'Their queen is ready to take your rook. A double check gives her no time to take anything.',
      color: 'black',
      pieces: 'Kd2 Qa5 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 rd8 bd6 pa7 pb7 pf7 pg7 ph6',
      trick: 'doubleCheck',
      solution: 'Bb4+ Ke2 Bxa5',
    },
    {
      id: 'mate',
      kind: 'mate',
      say: 'If the king has nowhere to go, a double check is checkmate.',
      pieces: 'Kg1 Re1 Be2 Pa2 Pf2 Pg2 Ph2 ke8 qd8 bf8 rh8 pa7 pc7 pf7 pg7 ph7',
      solution: 'e2b5',
    },
    {
      id: 'then-mate',
      kind: 'mate-in-two',
      say: 'Their king must move, so nothing else can take your pieces. Use a double check to drive it where you want it.',
      color: 'black',
      pieces:
        'Kd1 Qe4 Ra1 Rh1 Bc1 Bf1 Nb1 Ne5 Pa2 Pb2 Pc3 Pf2 Pg2 Ph2 kc8 rd8 bd7 pa7 pb7 pc7 pf7 pg7',
      solution: 'Bg4+ Ke1 Rd1#',
    },
  ],
};
