import type { Lesson } from '../exercise.ts';

export const offersAndResults: Lesson = {
  id: 'offers-and-results',
  title: 'Offers and results',
  mark: 'pawn',
  steps: [
    {
      id: 'too-soon',
      kind: 'may-do',
      say: 'Players may agree to a draw, but only once both of them have made a move.',
      color: 'black',
      played: 'e4',
      deed: { type: 'offer', color: 'black' },
      answer: 'No',
    },
    {
      id: 'ignored',
      kind: 'is-over',
      say: 'An offer needs a yes.',
      pieces: 'Kg1 Rd1 Pa3 Pf2 Pg2 Ph3 kg8 re8 pa6 pf7 pg7 ph6',
      deeds: [
        { type: 'offer', color: 'black' },
        { type: 'move', move: 'Rd7' },
      ],
      answer: 'Play on',
    },
    {
      id: 'mate',
      kind: 'write-result',
      say: 'A win is 1 point, and a loss 0. White’s score is written first.',
      played: 'f4 e6 g4 Qh4#',
      answer: '0-1',
    },
    {
      id: 'agreed',
      kind: 'write-result',
      say: 'A draw is half a point each.',
      pieces: 'Kg1 Rd1 Pa3 Pf2 Pg2 Ph3 kg8 re8 pa6 pf7 pg7 ph6',
      color: 'black',
      deeds: [
        { type: 'offer', color: 'white' },
        { type: 'accept', color: 'black' },
      ],
      answer: '½-½',
    },
    {
      id: 'resigned',
      kind: 'write-result',
      say: 'To resign is to give up.',
      pieces: 'Kf4 Qd5 Pg4 kg7 ph6',
      deeds: [{ type: 'resign', color: 'black' }],
      answer: '1-0',
    },
    {
      id: 'no-mate',
      kind: 'write-result',
      say: 'Only a player who could still give checkmate can win.',
      pieces: 'Ka4 kc6 ph5',
      color: 'black',
      deeds: [{ type: 'resign', color: 'black' }],
      answer: '½-½',
    },
  ],
};
