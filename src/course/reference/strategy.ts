import type { Section } from './rule.ts';

export const STRATEGY: Section = {
  title: 'Playing well',
  rules: [
    {
      id: 'centre',
      title: 'The centre',
      text: 'The centre is d4, d5, e4 and e5. Pieces there reach the most squares. Start with a centre pawn, and aim your pieces at the centre too.',
      also: 'opening',
      lesson: 'opening',
      diagram: { show: 'e2e4 e7e5 g1f3', attacks: 'e4d5 f3d4 f3e5' },
    },
    {
      id: 'development',
      title: 'Development',
      text: 'To develop is to bring a piece from its first square into play. Knights and bishops come first, then castling. Move no piece twice without a reason.',
      also: 'develop',
      lesson: 'developing',
      diagram: {
        played: 'e4 e5',
        show: 'g1f3 b8c6 f1c4 f8c5 e1g1',
        ruling: 'castled',
      },
    },
    {
      id: 'early-queen',
      title: 'Queen out too early',
      text: 'A queen that comes out early gets chased. She has to move again and again, while the other side brings out new pieces.',
      also: 'tempo',
      lesson: 'opening-mistakes',
      diagram: {
        played: 'e4 d5 exd5',
        color: 'black',
        show: 'd8d5 b1c3',
        attacks: 'c3d5',
      },
    },
    {
      id: 'shelter',
      title: 'The king’s shelter',
      text: 'The pawns in front of a king are its shelter. Each one that moves opens a line towards it, and cannot go back.',
      also: 'weakened pawn shield',
      lesson: 'king-safety',
      diagram: { show: 'f2f3 e7e5 g2g4 d8h4', ruling: 'checkmate' },
    },
    {
      id: 'open-file',
      title: 'Open files',
      text: 'An open file has no pawns on it. A rook there can reach all the way into the other side’s half.',
      lesson: 'good-squares',
      diagram: {
        pieces: 'Kg1 Ra1 Pa2 Pb2 Pf2 Pg2 kg8 bf8 pa7 pb7 pf7 pg7',
        show: 'a1d1',
        attacks: 'd1d8',
      },
    },
    {
      id: 'half-open-file',
      title: 'Half-open files',
      text: 'A half-open file has an enemy pawn, but none of yours. A rook there presses on that pawn.',
      also: 'semi-open',
      lesson: 'good-squares',
      diagram: {
        pieces: 'Kg1 Ra1 Pb2 Pd4 Pg2 kg8 rd8 pb7 pc6 pg7',
        show: 'a1c1',
        attacks: 'c1c6',
      },
    },
    {
      id: 'connected-rooks',
      title: 'Connected rooks',
      text: 'Rooks are connected when nothing stands between them, so that each guards the other. Castling usually finishes the job.',
      lesson: 'good-squares',
      diagram: {
        pieces: 'Ke1 Ra1 Rh1 Pf2 Pg2 Ph2 kg8 rd8 rc8 pg7',
        castling: 'K',
        show: 'e1g1',
        attacks: 'a1f1',
        ruling: 'castled',
      },
    },
    {
      id: 'outpost',
      title: 'Outposts',
      text: 'An outpost is a square in their half that your pawn guards, and that no enemy pawn can ever attack. It is a fine home for a knight.',
      lesson: 'good-squares',
      diagram: {
        pieces: 'Kg1 Nc3 Pe4 Pg2 kg8 be7 pd6 pe5 pg7',
        show: 'c3d5',
        attacks: 'e4d5',
      },
    },
    {
      id: 'plan',
      title: 'Making a plan',
      text: 'Between the opening and the ending comes the middlegame. Aim several pieces at something weak. With no trick in sight, find your worst piece and give it a better square.',
      also: 'middlegame strategy',
      lesson: 'making-a-plan',
      diagram: {
        pieces: 'Kg1 Rd1 Na3 Pg2 kg8 rd8 pd6 pg7',
        show: 'a3c4',
        attacks: 'c4d6 d1d6',
      },
    },
  ],
};
