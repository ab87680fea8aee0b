import type { Lesson } from '../exercise.ts';

export const beforeYouMove: Lesson = {
  id: 'before-you-move',
  title: 'Before you move',
  mark: 'queen',
  steps: [
    {
      id: 'their-checks',
      kind: 'mark-checks',
      say: 'Before you move, look at their checks, captures and threats. Start with the checks, even the silly ones.',
      pieces: 'Kg1 Qc2 Rf1 Pa2 Pb2 Pg2 Ph2 kg8 qd8 re8 pa7 pb7 pg7 ph7',
      answer: ['b6', 'd4'],
    },
    {
      id: 'then-yours',
      kind: 'tactic',
      say: 'They have no threat here, so look at your own checks, captures and threats. Then compare them.',
      color: 'black',
      pieces: 'Kg1 Qe2 Ra1 Pa2 Pb3 Pg2 Ph2 Pc2 kg8 qd8 rf8 pa7 pb7 pf7 pg7 ph6',
      solution: 'Qd4+ Kh1 Qxa1+',
    },
    {
      id: 'silly-check',
      kind: 'is-safe',
      say: 'A check or a capture forces them to answer. That alone does not make it a good move.',
      played: 'e4 e5 Bc4 Nf6',
      move: 'Bxf7+',
      answer: 'Not safe',
    },
    {
      id: 'landing',
      kind: 'is-safe',
      say: 'When you have picked a move, ask: will my piece be safe where it lands?',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bc4',
      move: 'Qh4',
      answer: 'Not safe',
    },
    {
      id: 'all-clear',
      kind: 'is-safe',
      say: 'Ask the same question every time, even when the move looks fine.',
      color: 'black',
      played: 'd4 d5 Nf3',
      move: 'Bf5',
      answer: 'Safe',
    },
    {
      id: 'left-behind',
      kind: 'is-safe',
      say: 'Then one last question: what is my piece guarding now, that it will stop guarding?',
      pieces: 'Kg1 Rc1 Nc3 Pa2 Pb3 Pf2 Pg2 Ph3 kg8 re8 bf6 pa7 pb7 pf7 pg7 ph6',
      move: 'Rd1',
      answer: 'Not safe',
    },
  ],
};
