import type { Lesson } from '../exercise.ts';

export const pinTactics: Lesson = {
  id: 'pin-tactics',
  title: 'Winning with a pin',
  mark: 'bishop',
  steps: [
    {
      id: 'queen',
      kind: 'tactic',
      say: 'A pinned piece cannot run away. Their queen and king are on the same file.',
      pieces: 'Kg1 Rf1 Ra1 Pa2 Pb2 Pf2 Pg2 Ph2 ke8 qe6 pa7 pb7 pf7 pg7 ph7',
      trick: 'pin',
      solution: 'Rfe1 Qxe1+ Rxe1',
    },
    {
      id: 'bishop',
      kind: 'tactic',
      say: 'Bishops pin along diagonals. Make sure that the pinning piece has a guard.',
      color: 'black',
      pieces: 'Ke1 Qc3 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 rd8 bf8 pa5 pb7 pf7 pg7 ph7',
      trick: 'pin',
      solution: 'Bb4 Qxb4 axb4',
    },
    {
      id: 'pile-on',
      kind: 'tactic',
      say: 'This knight is pinned already, but it has a guard. Attack it again, with something cheap.',
      hint: 'Which pawn can attack the knight?',
      pieces: 'Kg1 Re1 Pa2 Pb2 Pf2 Pg2 Ph2 Bc1 ke8 rh8 ne4 pa7 pb7 pd5 pg7 ph7',
      trick: 'pin',
      solution: 'f3 Kd7 fxe4',
    },
    {
      id: 'to-queen',
      kind: 'tactic',
      say: 'A piece can be pinned to a queen, or to any dearer piece. It may move, but then the piece behind it is lost.',
      hint: 'The knight cannot leave without losing the queen. Attack it with a pawn.',
      color: 'black',
      pieces:
        'Kg1 Qd1 Nd4 Pa2 Pb2 Pc3 Pf2 Pg2 Ph3 kg8 rd8 re8 bf8 pa7 pb6 pc7 pf7 pg7 ph6',
      trick: 'pin',
      solution: 'c5 Qd3 cxd4',
    },
    {
      id: 'false-guard',
      kind: 'tactic',
      say: 'A pinned piece is a poor guard. Which black pawn only seems to be guarding something?',
      hint: 'Follow your bishop’s diagonal to the king. The pawn on f7 cannot take anything.',
      pieces:
        'Kg1 Qc2 Rf1 Bb3 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 qe7 rf8 ng6 pa7 pb7 pf7 pg7 ph6',
      trick: 'pin',
      solution: 'Qxg6',
    },
  ],
};
