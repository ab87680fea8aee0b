import type { Lesson } from '../exercise.ts';

export const makingAPlan: Lesson = {
  id: 'making-a-plan',
  title: 'Making a plan',
  mark: 'bishop',
  steps: [
    {
      id: 'count',
      kind: 'mark-attackers',
      say: 'A simple plan: pick a target, and aim more pieces at it than they have guards. Start by counting.',
      pieces:
        'Kg1 Rd1 Bf3 Nc3 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 rd8 be6 pa7 pb7 pd5 pf7 pg7 ph7',
      square: 'd5',
      answer: ['c3', 'd1', 'f3'],
    },
    {
      id: 'pawn',
      kind: 'pile-up',
      say: 'No other pawn can guard the pawn on d5. That makes it a good target.',
      pieces:
        'Kg1 Rd1 Ne2 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 rd8 be6 pa7 pb7 pd5 pf7 pg7 ph6',
      square: 'd5',
      solution: 'Nf4',
    },
    {
      id: 'piece',
      kind: 'pile-up',
      say: 'A piece makes a good target too. Your rook aims at this knight already, but one attacker is not enough.',
      color: 'black',
      pieces:
        'Kg1 Rc1 Bb2 Nc3 Pa2 Pb3 Pf2 Pg2 Ph3 kh7 rc8 bf8 pa7 pb6 pf7 pg6 ph6',
      square: 'c3',
      solution: 'Bg7',
    },
    {
      id: 'king',
      kind: 'pile-up',
      say: 'A pawn that only the king guards is a fine target. Your bishop aims at it already.',
      pieces:
        'Kg1 Qd1 Ra1 Rf1 Bd3 Pa2 Pb2 Pc3 Pd4 Pf2 Pg2 Ph2 kg8 qc7 ra8 rf8 pa7 pb7 pc6 pe6 pf7 pg7 ph7',
      square: 'h7',
      solution: 'Qh5',
    },
    {
      id: 'worst',
      kind: 'improve',
      say: 'No target and no tactic? Then find your worst piece, and give it a better square.',
      color: 'black',
      pieces:
        'Kg1 Ra1 Rf1 Nc3 Pa2 Pb2 Pd4 Pe3 Pf2 Pg2 Ph2 kg8 rc8 re8 nh8 pa7 pb7 pd5 pe6 pf7 pg7 ph7',
      plan: 'worst-piece',
      solution: 'Ng6',
    },
  ],
};
