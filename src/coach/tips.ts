// The five tips of a guided game, ticked off from the moves alone.
import type { Color, Game } from 'adoube/rules';
import {
  answersThreat,
  castles,
  isEarlyQueen,
  READY_FOR_QUEEN,
  takesCentre,
  undeveloped,
} from './opening.ts';

export interface Tip {
  readonly id: 'centre' | 'develop' | 'castle' | 'queen' | 'look';
  readonly title: string;
  /** How to follow it. */
  readonly advice: string;
  /** `missed` is for what can no longer be done in this game. */
  readonly state: 'open' | 'done' | 'missed';
}

const stateOf = (isDone: boolean, isMissed = false): Tip['state'] => {
  if (isDone) return 'done';
  return isMissed ? 'missed' : 'open';
};

/** `hasLooked`: the learner has asked what a move attacks. */
export function tipsFor(game: Game, color: Color, hasLooked: boolean): Tip[] {
  const own = game.plies.filter(({ piece }) => piece.color === color);
  const indices = own.map((ply) => game.plies.indexOf(ply));
  const atHome = undeveloped(game, color, game.plies.length);
  const { board, castlingRooks } = game.position;
  const mayCastle = castlingRooks.some(
    (it) => board.pieceAt(it)?.color === color,
  );
  const isQueenOut = indices.some((index) => isEarlyQueen(game, index));
  const hasAnswered = indices.some((index) => answersThreat(game, index));
  return [
    {
      id: 'centre',
      title: 'Put a pawn in the centre',
      advice: 'Move the pawn in front of your king or your queen two squares.',
      state: stateOf(own.some(takesCentre)),
    },
    {
      id: 'develop',
      title: 'Bring out knights and bishops',
      advice: `Bring a knight or a bishop out to a safe square. You have ${atHome} still at home.`,
      state: stateOf(atHome === 0),
    },
    {
      id: 'castle',
      title: 'Castle',
      advice:
        'When nothing stands between your king and a rook, move the king two squares towards it.',
      state: stateOf(own.some(castles), !mayCastle),
    },
    {
      id: 'queen',
      title: 'Keep the queen back at first',
      advice:
        'Leave your queen at home until your knights and bishops are out.',
      state: stateOf(!isQueenOut && atHome <= READY_FOR_QUEEN, isQueenOut),
    },
    {
      id: 'look',
      title: 'Look at what their move attacks',
      advice:
        'After each of their moves, ask what it attacks. Save any piece in danger.',
      state: stateOf(hasLooked || hasAnswered),
    },
  ];
}
