import type { Section } from './rule.ts';

export const ENDGAMES: Section = {
  title: 'With few pieces left',
  rules: [
    {
      id: 'endgame',
      title: 'The endgame',
      text: 'With few pieces left, there is little danger of mate. So the king comes out to fight: it attacks pawns, guards its own, and walks them forward.',
      also: 'ending active',
      lesson: 'active-king',
      diagram: {
        pieces: 'Kd4 Pa4 Pg3 kg7 pa5 pg4',
        show: 'd4c5 g7f6 c5b5',
        attacks: 'b5a5',
      },
    },
    {
      id: 'queen-mate',
      title: 'Mate with the queen',
      text: 'Use the queen to shut their king in a smaller and smaller box. Leave it a move, or it is stalemate. Then bring your own king to help.',
      lesson: 'queen-mate',
      diagram: {
        pieces: 'Kf5 Qe7 kh8',
        show: 'f5g6 h8g8 e7g7',
        ruling: 'checkmate',
      },
    },
    {
      id: 'rook-mate',
      title: 'Mate with the rook',
      text: 'Your rook and king push their king to the edge together. When the two kings face each other there, a check along the edge is mate.',
      lesson: 'rook-mate',
      diagram: {
        pieces: 'Kf6 Ra7 kh8',
        show: 'f6g6 h8g8 a7a8',
        ruling: 'checkmate',
      },
    },
    {
      id: 'passed-pawn',
      title: 'Passed pawns',
      text: 'A pawn is passed when no enemy pawn is ahead of it, on its own file or the files beside it. Only a piece or the king can stop it from promoting.',
      lesson: 'pawn-endings',
      diagram: {
        pieces: 'Kg1 Pb5 Pg2 kg8 pg7',
        show: 'b5b6 g8f7 b6b7 f7e7 b7b8q',
        ruling: 'promoted',
      },
    },
    {
      id: 'opposition',
      title: 'The opposition',
      text: 'The kings face each other with one square between. The one that has to move must give way, so the other is said to have the opposition.',
      lesson: 'pawn-endings',
      diagram: { pieces: 'Kd4 Pe3 ke7', show: 'd4e5 e7d7 e5f6' },
    },
    {
      id: 'holding-the-draw',
      title: 'Holding a draw',
      text: 'With only a king against a pawn, stay in front of the pawn. When you must give way, step straight back. It can then end in stalemate.',
      also: 'defending',
      lesson: 'holding-the-draw',
      diagram: {
        pieces: 'Kd5 Pe6 ke7',
        color: 'black',
        show: 'e7e8 d5d6 e8d8 e6e7 d8e8 d6e6',
        ruling: 'stalemate',
      },
    },
  ],
};
