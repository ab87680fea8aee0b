import type { Lesson } from '../exercise.ts';

export const tacticsTest: Lesson = {
  id: 'tactics-test',
  title: 'The tactics test',
  mark: 'queen',
  steps: [
    {
      id: 'loose',
      kind: 'tactic',
      pieces:
        'Kg1 Re1 Bb2 Pa2 Pb3 Pf2 Pg2 Ph3 kg8 rd8 be7 nf6 pa7 pb7 pf7 pg7 ph6',
      trick: 'hangingPiece',
      solution: 'Rxe7',
    },
    {
      id: 'fork',
      kind: 'tactic',
      color: 'black',
      pieces: 'Kg1 Rd2 Pa2 Pb2 Pf2 Pg3 Ph2 kg8 ne5 pa7 pb7 pf7 pg7 ph7',
      trick: 'fork',
      solution: 'Nf3+ Kg2 Nxd2',
    },
    {
      id: 'pin',
      kind: 'tactic',
      pieces: 'Kg1 Bd1 Rf1 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 qe6 pa7 pb7 pg7 ph7',
      trick: 'pin',
      solution: 'Bb3 Qxb3 axb3',
    },
    {
      id: 'skewer',
      kind: 'tactic',
      color: 'black',
      pieces: 'Kd1 Ra1 Pa2 Pb2 Pf4 kg8 rh8 pa7 pb7 pf7',
      trick: 'skewer',
      solution: 'Rh1+ Kd2 Rxa1',
    },
    {
      id: 'discovered',
      kind: 'tactic',
      pieces: 'Kg1 Rd1 Bd3 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 qd7 pa7 pb6 pf7 pg7 ph7',
      trick: 'discoveredAttack',
      solution: 'Bxh7+ Kxh7 Rxd7',
    },
    {
      id: 'double',
      kind: 'tactic',
      color: 'black',
      pieces: 'Kd1 Qa4 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 rd8 nd5 pa7 pb7 pf7 pg7 ph6',
      trick: 'doubleCheck',
      solution: 'Nc3+ Kc2 Nxa4',
    },
    {
      id: 'mate',
      kind: 'mate-in-two',
      pieces: 'Kh1 Qf3 Rf1 Pa2 Pg2 Ph2 kh8 qb6 re8 pa7 pg7 ph7',
      solution: 'Qf8+ Rxf8 Rxf8#',
    },
  ],
};
