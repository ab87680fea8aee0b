import type { Section } from './rule.ts';

export const THE_BOARD: Section = {
  title: 'The board',
  rules: [
    {
      id: 'goal',
      title: 'How to win',
      text: 'You win by checkmate: attacking the other king so that it cannot be saved. It does not matter who has more pieces. The king itself is never taken.',
      also: 'aim goal object',
      article: '1.4',
      lesson: 'checkmate',
      diagram: {
        pieces: 'Kg1 Ra1 kg8 pf7 pg7 ph7 bb1 nh5',
        show: 'a1a8',
        ruling: 'checkmate',
      },
    },
    {
      id: 'turns',
      title: 'Taking turns',
      text: 'White moves first. Then the players take turns, one move each, with their own pieces. Nobody may pass, and nobody may move twice.',
      also: 'who starts skip',
      article: '1.2',
      lesson: 'opening',
      diagram: { show: 'e2e4 d2d4', ruling: 'wrong-color' },
    },
    {
      id: 'squares',
      title: 'Squares, files and ranks',
      text: 'The board has 64 squares. The files go up the board, lettered a to h. The ranks go across, numbered 1 to 8. A square’s name is its file and then its rank, like e4.',
      also: 'coordinates row column',
      article: '2.4',
      lesson: 'files-and-ranks',
      diagram: { pieces: 'Re1', show: 'e1e4 e4h4' },
    },
    {
      id: 'diagonals',
      title: 'Diagonals',
      text: 'A diagonal is a slanting line of squares that touch at their corners. All its squares are the same colour.',
      article: '2.4',
      lesson: 'bishop',
      diagram: { pieces: 'Ba1', show: 'a1h8' },
    },
    {
      id: 'light-corner',
      title: 'Which way round',
      text: 'Turn the board so that each player has a light square in the right-hand corner. For White that is h1, and for Black it is a8.',
      also: 'orientation white on the right',
      article: '2.1',
      lesson: 'setting-up',
      diagram: { pieces: 'Ra1', show: 'a1h1' },
    },
    {
      id: 'setting-up',
      title: 'Setting up',
      text: 'Each side has a king, a queen, two rooks, two bishops, two knights and eight pawns. On the back rank, rooks take the corners, then knights, then bishops. The queen stands on her own colour, on the d-file, and the king on the e-file. The pawns go in front.',
      also: 'starting position',
      article: '2.3',
      lesson: 'setting-up',
      diagram: { show: 'e2e4 e7e5' },
    },
  ],
};
