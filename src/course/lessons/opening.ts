import type { Lesson } from '../exercise.ts';

export const opening: Lesson = {
  id: 'opening',
  title: 'Starting well',
  mark: 'knight',
  steps: [
    {
      id: 'centre',
      kind: 'mark-centre',
      say: 'The first moves of a game are called the opening. They are a race for the centre, because pieces there reach the most squares.',
      pieces: '',
      answer: ['d4', 'e4', 'd5', 'e5'],
    },
    {
      id: 'first-move',
      kind: 'centre',
      say: 'White always moves first, and then the players take turns. Nobody may pass, or move twice.',
      solution: 'e2e4',
    },
    {
      id: 'reply',
      kind: 'centre',
      say: 'Black wants a share of the centre too. Pick a pawn that will be safe there.',
      color: 'black',
      played: 'd4',
      solution: 'd7d5',
    },
    {
      id: 'develop',
      kind: 'develop',
      say: 'Next, bring out your knights and bishops. This is called developing. They can attack the centre from far away.',
      played: 'e4 e5',
      solution: 'g1f3',
    },
    {
      id: 'not-twice',
      kind: 'develop',
      say: 'Don’t move the same piece again without a reason. Give a new one a turn.',
      color: 'black',
      played: 'e4 e5 Nf3 Nc6 Bc4',
      solution: 'f8c5',
    },
    {
      id: 'chase-queen',
      kind: 'attack',
      say: 'Keep your queen and rooks back at first. Black’s queen came out early, so you can bring out a piece and chase her.',
      played: 'e4 d5 exd5 Qxd5',
      square: 'd5',
      by: 'knight',
      solution: 'b1c3',
    },
    {
      id: 'castle',
      kind: 'castle',
      say: 'Then castle early, to tuck your king away. Choose a side where its pawns are at home and no attack is waiting.',
      played: 'e4 e5 Nf3 Nc6 Bc4 Bc5',
      solution: 'e1g1',
    },
  ],
};
