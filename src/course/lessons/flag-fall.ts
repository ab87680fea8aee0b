import type { Lesson } from '../exercise.ts';

export const flagFall: Lesson = {
  id: 'flag-fall',
  title: 'When the flag falls',
  mark: 'knight',
  steps: [
    {
      id: 'lost',
      kind: 'flag-fall',
      say: 'When your time runs out, we say that your flag falls. Old clocks had a little flag that dropped.',
      pieces: 'Kg1 Rd1 Pa3 Pf2 Pg2 Ph3 kg8 re8 pa6 pf7 pg7 ph6',
      answer: 'Black',
    },
    {
      id: 'behind',
      kind: 'flag-fall',
      say: 'It does not matter who is ahead. Ask only: could the other player ever give checkmate?',
      pieces: 'kg7 pb4 Kg2 Qe2 Rf1',
      color: 'black',
      deeds: [{ type: 'move', move: 'b3' }],
      answer: 'Black',
    },
    {
      id: 'bare-king',
      kind: 'flag-fall',
      say: 'If the player with time left could never give checkmate, the game is a draw.',
      pieces: 'Ke4 Qb3 Rh1 ke7',
      answer: 'Nobody',
    },
    {
      id: 'helped',
      kind: 'flag-fall',
      say: 'Even a silly checkmate counts. Your pawn, or a piece that it becomes, might block your king in.',
      pieces: 'ka2 pa4 Kc2 Ne2',
      color: 'black',
      answer: 'White',
    },
    {
      id: 'no-help',
      kind: 'flag-fall',
      say: 'A lone knight needs a piece to block the king in. A queen will not do: from beside her king, she could always take the knight.',
      pieces: 'Kf2 Nd2 kg7 qa6',
      deeds: [{ type: 'move', move: 'Nf3' }],
      answer: 'Nobody',
    },
  ],
};
