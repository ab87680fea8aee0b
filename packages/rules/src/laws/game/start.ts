import type { Position } from '../../board/position.ts';
import { makeFen, startingPosition } from '../../notation/fen.ts';
import { endingOf } from '../endings.ts';
import type { TimeControl } from '../time-control.ts';
import type { Strictness, Terms } from './events.ts';
import { evolve, gameFrom } from './evolve.ts';
import type { Game } from './game.ts';

export interface GameOptions extends Strictness {
  readonly position?: Position;
  readonly timeControl?: TimeControl;
  /** Whether the players have agreed to allow takebacks. Not by default. */
  readonly takebacks?: boolean;
}

/** Only what is switched on, so that an ordinary game's log stays plain. */
function strictnessIn(options: Strictness): Strictness {
  const { touchMove, ownPress, illegalMoves, strictClaims, penaltyMs } =
    options;
  if (penaltyMs !== undefined && !(penaltyMs >= 0 && penaltyMs < Infinity)) {
    throw new RangeError(`Not a penalty: ${penaltyMs}`);
  }
  return {
    ...(touchMove && { touchMove }),
    ...(ownPress && { ownPress }),
    ...(illegalMoves && { illegalMoves }),
    ...(strictClaims && { strictClaims }),
    ...(penaltyMs !== undefined && { penaltyMs }),
  };
}

/** A new game. Its clock, if it has one, starts at `now` (Article 6.6). */
export function startGame(options: GameOptions = {}, now = 0): Game {
  const { position = startingPosition(), timeControl } = options;
  const terms: Terms = {
    fen: makeFen(position),
    variant: position.variant,
    takebacks: options.takebacks ?? false,
    ...(timeControl && { timeControl }),
    ...strictnessIn(options),
  };
  const game = gameFrom({ seq: 0, at: now, type: 'start', terms });
  const ending = endingOf(position);
  return ending ? evolve(game, { seq: 1, at: now, type: 'end', ending }) : game;
}
