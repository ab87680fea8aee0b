import type { Lesson } from '../exercise.ts';

export const keepingCalm: Lesson = {
  id: 'keeping-calm',
  title: 'Keeping calm',
  mark: 'king',
  steps: [
    {
      id: 'too-fast',
      kind: 'bait',
      say: 'Many games are lost by moving too fast. Keep your hand still, and look at their checks first.',
      pieces:
        'Kg1 Qd2 Rc1 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 qe7 re8 nc6 pa7 pf7 pg7 ph6 Nh4',
      move: 'Rxc6',
      answer: 'It is bait',
    },
    {
      id: 'look-again',
      kind: 'better-move',
      say: 'The first move that you see is not always the best. Find a second one, and compare them.',
      color: 'black',
      pieces:
        'Kg1 Qb3 Rf1 Nc3 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 qd8 rc8 nf6 pa7 pb7 pf7 pg7 ph6',
      moves: ['Rxc3', 'Qd7'],
      answer: 'Queen to d7',
    },
    {
      id: 'play-on',
      kind: 'custom',
      say: 'Oh no! That pawn has just taken your knight, and you get only a pawn back.',
      played: 'e4 e5 Nc3 d6 Nd5 c6 d3 cxd5',
      ask: 'What now?',
      options: {
        Resign:
          'You have almost all your pieces, and your king is safe. They may slip too, and only a game that goes on can be won.',
        'Move quickly':
          'A quick move after a slip is often a second slip. Take a breath, and look at the board afresh.',
        'Slow down and play on':
          'One piece is not the whole game. Beginners win many games from here, because the other side slips too.',
      },
      answer: 'Slow down and play on',
      about: ['d5', 'e1'],
      hint: 'Count what you still have. Could they make a mistake as well?',
    },
    {
      id: 'one-slip',
      kind: 'defend',
      say: 'You have lost a piece. Take a breath: one slip often leads to another. What does their move attack?',
      pieces:
        'Kg1 Qe4 Rc1 Pa2 Pb2 Pe3 Pf2 Pg2 Ph3 kg8 qd7 rf8 be7 pa7 pb7 pe6 pf7 pg7 ph6',
      played: 'f5',
      solution: 'Qc4',
    },
    {
      id: 'fight-back',
      kind: 'tactic',
      say: 'Do not resign because you have lost one piece. They make mistakes too, so keep looking for your chance.',
      color: 'black',
      pieces:
        'Kg1 Rc1 Bg3 Na3 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 rd8 nd4 pa7 pb7 pf7 pg7 ph6',
      solution: 'Ne2+ Kf1 Nxc1',
    },
    {
      id: 'still-win',
      kind: 'mate-in-two',
      say: 'You are far behind on points. But checkmate wins, whatever has been taken.',
      pieces: 'Kg1 Rd1 Rd2 Pa2 Pf2 Pg2 Ph3 kg8 qc3 rb8 bg6 pa7 pf7 pg7 ph7',
      solution: 'Rd8+ Rxd8 Rxd8#',
    },
  ],
};
