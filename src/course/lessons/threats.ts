import type { Lesson } from '../exercise.ts';

export const threats: Lesson = {
  id: 'threats',
  title: 'Seeing threats',
  mark: 'knight',
  steps: [
    {
      id: 'capture',
      kind: 'find-threat',
      say: 'A threat is a strong move that they want to play next. After each of their moves, ask: what if they could move again?',
      pieces: 'Kg1 Rd1 Nc3 Pa2 Pf2 Pg2 Ph2 kg8 re8 bf8 pa7 pf7 pg6 ph7',
      played: 'Bg7',
      answer: ['c3'],
    },
    {
      id: 'meet-it',
      kind: 'defend',
      say: 'Once you see a threat, deal with it. Here the bishop is after your knight.',
      pieces: 'Kg1 Rd1 Nc3 Pa2 Pf2 Pg2 Ph3 kg8 re8 bf8 pa7 pf7 pg6 ph7',
      played: 'Bg7',
      solution: 'Nd5',
    },
    {
      id: 'uncovered',
      kind: 'find-threat',
      say: 'The piece that moved is not always the danger. Look at the line that it has opened.',
      color: 'black',
      pieces: 'Kg1 Rd1 Bd3 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 re8 nd7 pa7 pb6 pf7 pg7 ph6',
      played: 'Bc2',
      answer: ['d7'],
    },
    {
      id: 'now-guards',
      kind: 'mark-guards',
      say: 'A move can guard as well as attack. Your rook was about to take the bishop on d6. Is it still free?',
      pieces: 'Kg1 Rd1 Pa2 Pf2 Pg2 Ph3 kg8 bd6 nf6 pa7 pf7 pg7 ph6',
      played: 'Ne8',
      square: 'd6',
      answer: ['e8'],
    },
    {
      id: 'mate-threat',
      kind: 'find-threat',
      say: 'The biggest threat of all is checkmate. See where White’s queen and bishop are pointing.',
      color: 'black',
      pieces:
        'Kg1 Qd1 Rf1 Bc2 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 qc7 rf8 be7 pa7 pb7 pf7 pg7 ph7',
      played: 'Qd3',
      answer: ['h7'],
    },
    {
      id: 'stop-mate',
      kind: 'defend',
      say: 'Your own plans must wait. Keep the white queen from giving checkmate on h7.',
      color: 'black',
      pieces:
        'Kg1 Qd1 Rf1 Bc2 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 qc7 rf8 be7 pa7 pb7 pf7 pg7 ph7',
      played: 'Qd3',
      solution: 'g6',
    },
    {
      id: 'two-at-once',
      kind: 'find-threat',
      say: 'A threat need not be a capture. A piece may be heading for a square where it attacks two things.',
      pieces: 'Ke1 Ra1 Bg2 Pa2 Pb2 Pf2 Pg3 Ph2 kg8 rf8 nc6 pa7 pb6 pf7 pg7 ph7',
      played: 'Nd4',
      answer: ['c2'],
    },
  ],
};
