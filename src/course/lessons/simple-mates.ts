import type { Lesson } from '../exercise.ts';

export const simpleMates: Lesson = {
  id: 'simple-mates',
  title: 'Simple checkmates',
  mark: 'king',
  steps: [
    {
      id: 'kiss',
      kind: 'mate',
      say: 'The same checkmates come up again and again. In this one the queen stands right beside the king, with a guard behind her.',
      pieces: 'Kf6 Qa7 kg8',
      solution: 'a7g7',
    },
    {
      id: 'battery',
      kind: 'mate',
      say: 'A bishop can be the queen’s guard, from far away.',
      color: 'black',
      pieces: 'Kg1 Qb3 Rf1 Pa2 Pf2 Pg2 Ph2 kg8 qd6 bc7 pa7 pf7 pg7 ph7',
      solution: 'd6h2',
    },
    {
      id: 'kings-face',
      kind: 'mate',
      say: 'When the kings face each other, yours takes away three squares. Your rook does the rest.',
      pieces: 'Ke6 Rh1 ke8',
      solution: 'h1h8',
    },
    {
      id: 'rook-knight',
      kind: 'mate',
      say: 'A rook and a knight make a good team against a king in the corner.',
      color: 'black',
      pieces: 'Kh1 Ra7 Pa4 Pg3 kg8 rb2 nf3 pg7 ph6',
      solution: 'b2h2',
    },
    {
      id: 'smothered',
      kind: 'mate',
      say: 'This king is boxed in by its own pieces. Only a knight can reach it.',
      pieces: 'Kg1 Ng5 Rf1 Pg2 Ph2 Pf2 kh8 rg8 qb6 pa7 pg7 ph7',
      solution: 'g5f7',
    },
  ],
};
