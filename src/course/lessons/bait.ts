import type { Lesson } from '../exercise.ts';

export const bait: Lesson = {
  id: 'bait',
  title: 'Is it bait?',
  mark: 'pawn',
  steps: [
    {
      id: 'guarded',
      kind: 'bait',
      say: 'Bait is something that looks free, but costs you more if you take it. First ask: can they take back?',
      played: 'e4 e5 Qh5 Nc6',
      move: 'Qxe5+',
      answer: 'It is bait',
    },
    {
      id: 'gift',
      kind: 'bait',
      say: 'Not every gift is a trap. If you look carefully and find nothing wrong, take it.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Ng5',
      move: 'Qxg5',
      answer: 'Take it',
    },
    {
      id: 'far-guard',
      kind: 'bait',
      say: 'Look along every line to the square. A queen that grabs a pawn has the most to lose.',
      color: 'black',
      pieces: 'Kg1 Qf3 Re2 Pa2 Pb3 Pf2 Pg2 Ph3 kg8 qa5 rd8 pa7 pb7 pf7 pg7 ph6',
      move: 'Qxa2',
      answer: 'It is bait',
    },
    {
      id: 'home-alone',
      kind: 'bait',
      say: 'Nothing guards this pawn. But what job is your rook doing at home?',
      pieces: 'Kg1 Rd1 Pa2 Pb2 Pf2 Pg2 Ph2 kg8 re8 pa7 pb7 pd5 pf7 pg7 ph6',
      move: 'Rxd5',
      answer: 'It is bait',
    },
    {
      id: 'count',
      kind: 'bait',
      say: 'This pawn has a guard. Count the attackers and the guards before you decide.',
      pieces:
        'Kg1 Rd1 Nc3 Pa2 Pb2 Pf2 Pg2 Ph3 kg8 rd8 bg6 pa7 pb7 pd5 pf7 pg7 ph6',
      move: 'Rxd5',
      answer: 'Take it',
    },
    {
      id: 'queen-offer',
      kind: 'bait',
      say: 'A whole queen for free? The bigger the gift, the harder you should look at their checks.',
      color: 'black',
      played: 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5',
      move: 'Bxd1',
      answer: 'It is bait',
    },
  ],
};
