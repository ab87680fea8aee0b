import type { Section } from './rule.ts';

export const THREATS: Section = {
  title: 'Threats and simple mates',
  rules: [
    {
      id: 'threat',
      title: 'Threats',
      text: 'A threat is something that a player could do next move, such as win a piece or give checkmate. After each of their moves, ask what it threatens. Here the pawn threatens the bishop.',
      also: 'threaten danger',
      lesson: 'threats',
      diagram: {
        played: 'd4 d5 Bg5',
        color: 'black',
        show: 'h7h6',
        attacks: 'h6g5',
      },
    },
    {
      id: 'forcing-moves',
      title: 'Checks, captures and threats',
      text: 'These moves force an answer. Before you move, look at theirs, then at your own, and compare. A forcing move is not always a good one: this check just loses the queen.',
      also: 'forcing',
      lesson: 'before-you-move',
      diagram: {
        played: 'e4 e5 Qh5 Nc6',
        show: 'h5e5',
        attacks: 'c6e5',
        ruling: 'check',
      },
    },
    {
      id: 'bait',
      title: 'Bait',
      text: 'Bait is a piece or pawn that looks free, but costs you more if you take it. Before you take, ask what they could do next. Here the knight wins a pawn, and is lost.',
      also: 'trap poisoned',
      lesson: 'bait',
      diagram: { played: 'e4 e5 Nf3 Nc6', show: 'f3e5 c6e5' },
    },
    {
      id: 'scholars-mate',
      title: 'Scholar’s mate',
      text: 'The queen and a bishop both aim at f7, which only the king guards. Stop it by blocking the queen, or by guarding that square again.',
      also: 'four move checkmate',
      lesson: 'scholars-mate',
      diagram: {
        played: 'e4 e5 Bc4 Nc6',
        show: 'd1h5 g8f6 h5f7',
        ruling: 'checkmate',
      },
    },
    {
      id: 'supported-mate',
      title: 'A guarded queen’s mate',
      text: 'A queen right next to a king on the edge covers every way out. If another piece guards her, the king cannot take her, and it is checkmate.',
      also: 'supported kiss',
      lesson: 'simple-mates',
      diagram: { pieces: 'Ke6 Qa7 ke8', show: 'a7e7', ruling: 'checkmate' },
    },
    {
      id: 'back-rank-mate',
      title: 'Back-rank mate',
      text: 'A king behind its own pawns cannot step forward. So a rook or queen that checks along the back rank gives mate. Moving one pawn in good time makes a way out.',
      also: 'back rank corridor luft',
      lesson: 'back-rank',
      diagram: {
        pieces: 'Kg1 Rd1 Pg2 Ph2 kg8 pf7 pg7 ph7',
        show: 'd1d8',
        ruling: 'checkmate',
      },
    },
    {
      id: 'two-rooks',
      title: 'Mate with two rooks',
      text: 'One rook guards a rank while the other checks on the next. They take turns, like feet on a ladder, until the king is at the edge.',
      also: 'ladder',
      lesson: 'two-rooks',
      diagram: {
        pieces: 'Kg1 Ra5 Rb1 kf6',
        show: 'b1b6 f6f7 a5a7 f7f8 b6b8',
        ruling: 'checkmate',
      },
    },
  ],
};
