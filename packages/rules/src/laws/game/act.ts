import { opposite } from '../../board/piece.ts';
import { ok, type Result } from '../../result.ts';
import { canMate } from '../mate-possible/can-mate.ts';
import type { GameAction, Refusal } from './actions.ts';
import { decide } from './decide.ts';
import { evolve } from './evolve.ts';
import { type Game, lastEventTime } from './game.ts';

/** The plain way to play: `decide`, `evolve`, and any verdict that is due. */
export function act(
  game: Game,
  action: GameAction,
  now = lastEventTime(game),
): Result<Game, Refusal> {
  const events = decide(game, action, now);
  if (!events.ok) return events;
  const next = events.value.reduce(evolve, game);
  if (!next.forfeit) return ok(next);
  const verdict = canMate(next.position, opposite(next.forfeit.color));
  return act(next, { type: 'verdict', canMate: verdict }, now);
}
