import type { Lesson } from '../exercise.ts';

export const loosePieces: Lesson = {
  id: 'loose-pieces',
  title: 'Loose pieces',
  mark: 'bishop',
  steps: [
    {
      id: 'spot',
      kind: 'mark-loose',
      say: 'A tactic is a short trick that wins something. Most start with a loose piece: one that has no guard. Leave out kings and pawns.',
      pieces:
        'Kg1 Qd1 Re1 Bb2 Nf3 Pa2 Pb3 Pf2 Pg2 Ph2 kg8 qc7 rf8 bb4 nh5 pa7 pb7 pf7 pg7 ph7',
      answer: ['b4', 'c7', 'h5'],
    },
    {
      id: 'take',
      kind: 'tactic',
      say: 'You can take two different pieces here. Only one of them is loose.',
      pieces:
        'Kg1 Rd1 Bg2 Pa2 Pb3 Pf2 Pg3 Ph2 kg8 re8 nc6 bd7 pa7 pb7 pf7 pg7 ph6',
      trick: 'hangingPiece',
      solution: 'Rxd7',
    },
    {
      id: 'far-away',
      kind: 'tactic',
      say: 'Long moves are easy to miss. Follow each of your queen’s lines right to its end.',
      color: 'black',
      pieces:
        'Kg1 Qc2 Rd1 Nh5 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 qa5 rf8 nc6 pa7 pb7 pf7 pg7 ph7',
      trick: 'hangingPiece',
      solution: 'Qxh5',
    },
    {
      id: 'spot-again',
      kind: 'mark-loose',
      say: 'Look for loose pieces in every game, from the very start. Rooks in their corners count too.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bc4 Nf6 Nc3',
      answer: ['a1', 'c4', 'h1'],
    },
    {
      id: 'with-check',
      kind: 'tactic',
      say: 'A loose piece is in danger even before it is attacked. Can you attack it and give check at once?',
      pieces: 'Kg1 Qd1 Bc1 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 qe7 na5 pa7 pb7 pc7 pg7 ph7',
      solution: 'Qd5+ Kh8 Qxa5',
    },
  ],
};
