import type { Section } from './rule.ts';

export const CHECK_AND_MATE: Section = {
  title: 'Check and checkmate',
  rules: [
    {
      id: 'check',
      title: 'Check',
      text: 'A king that is attacked is in check, and must be saved at once: move it, take the attacker, or block. A knight’s check, or one from the next square, cannot be blocked. You don’t have to say "check".',
      article: '3.9.1',
      lesson: 'out-of-check',
      diagram: {
        pieces: 'Ke1 Nb1 Pa3 bf8 ke8',
        color: 'black',
        show: 'f8b4',
        ruling: 'check',
      },
    },
    {
      id: 'double-check',
      title: 'Double check',
      text: 'When two pieces give check at once, no capture or block can stop both. The king has to move.',
      article: '3.9.2',
      lesson: 'double-check',
      diagram: {
        pieces: 'Kg1 Re1 Ne4 ke8 qd8',
        show: 'e4f6 d8f6',
        ruling: 'double-check',
      },
    },
    {
      id: 'king-safety',
      title: 'Keep your king safe',
      text: 'No move may put your own king in check, or leave it there.',
      article: '3.9.2',
      lesson: 'out-of-check',
      diagram: {
        pieces: 'Ke1 Pa2 re8 kg8',
        show: 'a2a3',
        ruling: 'check-ignored',
      },
    },
    {
      id: 'legal-move',
      title: 'Is my move legal?',
      text: 'Ask five things, in order. Am I in check? Does the piece move that way? Is the way clear? Is the square free of my own pieces? Is my king safe afterwards?',
      also: 'allowed',
      article: '3.10',
      lesson: 'legal-moves',
      diagram: { show: 'd1h5', ruling: 'blocked' },
    },
    {
      id: 'pin',
      title: 'Pins',
      text: 'A piece that is all that shields its king from an attack is pinned. It may move along the line of the attack, but not off it.',
      also: 'pinned',
      article: '3.9.2',
      lesson: 'pins',
      diagram: {
        color: 'black',
        show: 'c6d4',
        played: 'e4 e5 Nf3 Nc6 Bb5 d6 O-O',
        ruling: 'pinned',
      },
    },
    {
      id: 'checkmate',
      title: 'Checkmate',
      text: 'Checkmate is a check with no way out: the king cannot move, and nothing can take or block the attacker. The game ends at once.',
      also: 'mate',
      article: '5.1.1',
      lesson: 'checkmate',
      diagram: {
        show: 'h5f7',
        played: 'e4 e5 Bc4 Nc6 Qh5 Nf6',
        ruling: 'checkmate',
      },
    },
    {
      id: 'stalemate',
      title: 'Stalemate',
      text: 'A player who is not in check but has no legal move is stalemated. It is a draw, however far ahead the other side is. When you are winning, make sure that they still have a move.',
      article: '5.2.1',
      lesson: 'stalemate',
      diagram: { pieces: 'kh8 Kg6 Qf1', show: 'f1f7', ruling: 'stalemate' },
    },
  ],
};
