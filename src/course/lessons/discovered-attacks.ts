import type { Lesson } from '../exercise.ts';

export const discoveredAttacks: Lesson = {
  id: 'discovered-attacks',
  title: 'Discovered attacks',
  mark: 'bishop',
  steps: [
    {
      id: 'check',
      kind: 'tactic',
      say: 'Move one piece out of the way, and the piece behind it attacks. That is a discovered attack. Here it gives check.',
      pieces: 'Kg1 Re1 Ne4 Pa2 Pb2 Pf2 Pg2 Ph2 ke8 qa6 pa7 pb6 pf7 pg7 ph7',
      trick: 'discoveredAttack',
      solution: 'Nc5+ Kd8 Nxa6',
    },
    {
      id: 'bishop-check',
      kind: 'tactic',
      say: 'Now the piece that moves gives the check. While they answer it, the piece behind is ready to take.',
      color: 'black',
      pieces:
        'Kg1 Qd5 Rf1 Bc1 Pa2 Pb2 Pe3 Pf2 Pg2 Ph2 kg8 qd8 rf8 bd6 pa7 pb7 pf7 pg7 ph7',
      trick: 'discoveredAttack',
      solution: 'Bxh2+ Kxh2 Qxd5',
    },
    {
      id: 'knight-check',
      kind: 'tactic',
      say: 'The piece that moves can even be given up, if the prize is big enough.',
      pieces:
        'Kg1 Rd1 Nd4 Pa2 Pb2 Pe3 Pf2 Pg2 Ph3 kg7 qd7 pa7 pb7 pe6 pf7 pg6 ph7',
      trick: 'discoveredAttack',
      solution: 'Nf5+ gxf5 Rxd7',
    },
    {
      id: 'pawn',
      kind: 'tactic',
      say: 'A small step by a pawn can open a long line.',
      color: 'black',
      pieces: 'Kh1 Rc1 Nd2 Pa2 Pb2 Pg3 Ph2 kg8 re8 bb7 pa7 pb6 pe4 pf7 pg7 ph6',
      trick: 'discoveredAttack',
      solution: 'e3+ Kg1 exd2',
    },
    {
      id: 'real-game',
      kind: 'tactic',
      say: 'This trap catches many beginners. Any knight move uncovers a check, so pick the one that does most harm.',
      played: 'e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6',
      trick: 'discoveredAttack',
      solution: 'Nc6+ Qe7 Nxe7',
    },
  ],
};
