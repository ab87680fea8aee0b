import type { Lesson } from '../exercise.ts';

export const goodSquares: Lesson = {
  id: 'good-squares',
  title: 'Good squares',
  mark: 'rook',
  steps: [
    {
      id: 'open-file',
      kind: 'improve',
      say: 'Every piece has squares where it works best. A rook wants an open file: one with no pawns on it.',
      pieces:
        'Kg1 Ra1 Rf1 Nf3 Pa2 Pb2 Pc3 Pe3 Pf2 Pg2 Ph2 kg8 ra8 rf8 nf6 pa7 pb7 pc6 pe6 pf7 pg7 ph7',
      plan: 'open-file',
      solution: 'Rfd1',
    },
    {
      id: 'half-open',
      kind: 'improve',
      say: 'A half-open file has an enemy pawn, but none of yours. From there a rook presses on that pawn.',
      color: 'black',
      pieces:
        'Kg1 Ra1 Rf1 Nf3 Pa2 Pb2 Pc3 Pd4 Pe3 Pf2 Pg2 Ph2 kg8 ra8 re7 nf6 pa7 pb7 pd5 pe6 pf7 pg7 ph7',
      plan: 'half-open-file',
      solution: 'Rc8',
    },
    {
      id: 'connect',
      kind: 'improve',
      say: 'Rooks are connected when nothing stands between them. Then each one guards the other.',
      pieces:
        'Kg1 Ra1 Rf1 Bc1 Nf3 Pa2 Pb2 Pc3 Pd4 Pf2 Pg2 Ph2 kg8 ra8 rf8 bd7 nc6 pa7 pb7 pd5 pe6 pf7 pg7 ph7',
      plan: 'connect-rooks',
      solution: 'Bf4',
    },
    {
      id: 'bishop',
      kind: 'improve',
      say: 'A bishop needs long, clear diagonals. Find it a square with a better view.',
      color: 'black',
      pieces:
        'Kg1 Ra1 Rf1 Nc3 Pa2 Pb2 Pd4 Pe3 Pf2 Pg2 Ph2 kg8 ra8 rf8 be7 pa7 pb7 pc6 pd5 pe6 pf7 pg7 ph7',
      plan: 'long-diagonal',
      solution: 'Bd6',
    },
    {
      id: 'outpost',
      kind: 'improve',
      say: 'An outpost is a square in their half that your pawn guards, and that no enemy pawn can ever attack. Knights love them.',
      hint: 'Your pawn on e4 guards two squares. Which one can no black pawn ever attack?',
      pieces:
        'Kg1 Ra1 Rf1 Nc3 Pa2 Pb2 Pc2 Pe4 Pf2 Pg2 Ph2 kg8 ra8 rf8 be7 pa7 pb7 pd6 pe5 pf7 pg7 ph7',
      plan: 'outpost',
      solution: 'Nd5',
    },
  ],
};
