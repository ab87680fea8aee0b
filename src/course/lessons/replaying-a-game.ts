import type { Lesson } from '../exercise.ts';

export const replayingAGame: Lesson = {
  id: 'replaying-a-game',
  title: 'Replaying a game',
  mark: 'queen',
  steps: [
    {
      id: 'white-move',
      kind: 'replay',
      say: 'Under the board is a game’s score: its list of moves. Each number has White’s move, then Black’s.',
      played: 'd4 d5 c4 e6',
      moves: 'Nc3',
      sequel: 'Nf6 Bg5 Be7',
    },
    {
      id: 'black-move',
      kind: 'replay',
      say: 'Black’s move comes second. On its own it is written with dots, like 1… c5.',
      color: 'black',
      played: 'e4 c5 Nf3 d6 d4',
      moves: 'cxd4',
      sequel: 'Nxd4 Nf6',
    },
    {
      id: 'shortest',
      kind: 'replay',
      say: 'With a score you can replay any game. This is the shortest checkmate there is. Start with White.',
      moves: 'f3 e5 g4 Qh4#',
    },
    {
      id: 'four-moves',
      kind: 'replay',
      say: 'This is Scholar’s mate. The last move played is marked in the score.',
      moves: 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#',
    },
    {
      id: 'old-game',
      kind: 'replay',
      say: 'This trap is over 200 years old. White has just left the queen to be taken. Go on from Black’s move 5.',
      color: 'black',
      played: 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5',
      moves: 'Bxd1 Bxf7+ Ke7 Nd5#',
    },
  ],
};
