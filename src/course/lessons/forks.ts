import type { Lesson } from '../exercise.ts';

export const forks: Lesson = {
  id: 'forks',
  title: 'Forks',
  mark: 'knight',
  steps: [
    {
      id: 'knight',
      kind: 'tactic',
      say: 'A fork is one piece attacking two at once. They can save only one. Knights are very good at it.',
      pieces: 'Kg1 Nd5 Pa2 Pb2 Pf2 Pg2 Ph2 ke8 ra8 pa7 pb7 pf7 pg7 ph7',
      trick: 'fork',
      solution: 'Nc7+ Kd7 Nxa8',
    },
    {
      id: 'pawn',
      kind: 'tactic',
      say: 'Even a pawn can fork, as long as it is guarded.',
      color: 'black',
      pieces:
        'Kg1 Rd1 Bd3 Nf3 Pa2 Pb2 Pc2 Pf2 Pg2 Ph3 kg8 re8 bd7 nf6 pa7 pb7 pe5 pf7 pg7 ph6',
      trick: 'fork',
      solution: 'e4 Be2 exf3',
    },
    {
      id: 'rook',
      kind: 'tactic',
      say: 'A fork needs no check. Two loose pieces on one rank are just what a rook is looking for.',
      pieces: 'Kg1 Rd1 Pa2 Pb3 Pf2 Pg2 Ph3 kh7 nb7 ne7 pa7 pb6 pf7 pg7 ph6',
      trick: 'fork',
      solution: 'Rd7 Nc5 Rxe7',
    },
    {
      id: 'queen',
      kind: 'tactic',
      say: 'A queen looks in eight directions. Find White’s loose piece, then look at your checks.',
      color: 'black',
      played: 'd4 Nf6 Bg5 c6 e3',
      trick: 'fork',
      solution: 'Qa5+ Nc3 Qxg5',
    },
    {
      id: 'safe-square',
      kind: 'tactic',
      say: 'The best fork of all attacks the king and the queen. Choose your check with care.',
      pieces: 'Kg1 Rd1 Nf5 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 qc6 pa7 pb7 pf7 pg7 ph6',
      trick: 'fork',
      solution: 'Ne7+ Kf8 Nxc6',
    },
  ],
};
