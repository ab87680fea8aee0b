import type { Lesson } from '../exercise.ts';

export const mateInTwo: Lesson = {
  id: 'mate-in-two',
  title: 'Mate in two',
  mark: 'queen',
  steps: [
    {
      id: 'drive',
      kind: 'mate-in-two',
      say: 'Look one move further: your check, their answer, your checkmate. Start with checks that leave them only one answer.',
      pieces: 'Kg1 Qh5 Ng5 Pa2 Pf2 Pg2 Ph2 kg8 qb6 re8 pa7 pf7 pg7 pe7',
      solution: 'Qh7+ Kf8 Qh8#',
    },
    {
      id: 'queen-gift',
      kind: 'mate-in-two',
      say: 'Checkmate ends the game, so it is worth any piece. Even the queen.',
      color: 'black',
      pieces: 'Kg1 Qb3 Rc1 Pa2 Pf2 Pg2 Ph2 kg8 qe7 re8 pa7 pf7 pg7 ph7',
      solution: 'Qe1+ Rxe1 Rxe1#',
    },
    {
      id: 'smother',
      kind: 'mate-in-two',
      say: 'Force one of their own pieces onto the king’s last free square.',
      pieces: 'Kg1 Qc4 Nh6 Pa2 Pf2 Pg2 Ph2 kh8 qb6 rf8 pa7 pg7 ph7',
      solution: 'Qg8+ Rxg8 Nf7#',
    },
    {
      id: 'open-file',
      kind: 'mate-in-two',
      say: 'Your knight guards two squares beside the king. Break open the h-file for your rook.',
      color: 'black',
      pieces: 'Kh1 Qb2 Rf1 Ra1 Pa2 Pf2 Pg2 Ph2 kg8 qc7 rd5 ne2 pa7 pf7 pg7 ph7',
      solution: 'Qxh2+ Kxh2 Rh5#',
    },
    {
      id: 'quiet',
      kind: 'mate-in-two',
      say: 'The first move is not always a check. Take away the king’s squares, and see where it must go.',
      hint: 'Bring your king a knight’s jump from the corner. Which move does that leave them?',
      pieces: 'Kf6 Ra1 kh8',
      solution: 'Kg6 Kg8 Ra8#',
    },
  ],
};
