import type { Position } from '../../board/position.ts';
import { makeFen, startingPosition } from '../../notation/fen.ts';
import type { TimeControl } from '../clock.ts';
import { endingOf } from '../endings.ts';
import type { Terms } from './events.ts';
import { evolve, gameFrom } from './evolve.ts';
import type { Game } from './game.ts';

export interface GameOptions {
  readonly position?: Position;
  readonly timeControl?: TimeControl;
  /** Whether the players have agreed to allow takebacks. Not by default. */
  readonly takebacks?: boolean;
}

/** A new game. Its clock, if it has one, starts at `now` (Article 6.6). */
export function startGame(options: GameOptions = {}, now = 0): Game {
  const { position = startingPosition(), timeControl } = options;
  const terms: Terms = {
    fen: makeFen(position),
    variant: position.variant,
    takebacks: options.takebacks ?? false,
    ...(timeControl && { timeControl }),
  };
  const game = gameFrom({ seq: 0, at: now, type: 'start', terms });
  const ending = endingOf(position);
  return ending ? evolve(game, { seq: 1, at: now, type: 'end', ending }) : game;
}
