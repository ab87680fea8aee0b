// The arbiter: which events an action gives rise to, or why it is refused.
import type { Move } from '../../board/move.ts';
import type { Color } from '../../board/piece.ts';
import { writeUci } from '../../notation/uci.ts';
import { fail, ok, type Result } from '../../result.ts';
import { timeLeft } from '../clock.ts';
import { endingOf, forfeitEnding } from '../endings.ts';
import { marks } from '../marks.ts';
import { judgeMove } from '../refusals/judge-move.ts';
import type { GameAction, Refusal } from './actions.ts';
import {
  decideAccept,
  decideClaim,
  decideDecline,
  decideOffer,
} from './decide-draws.ts';
import { type Decision, refuse } from './decision.ts';
import type { GameEvent, Happening } from './events.ts';
import { type Game, lastEventTime, occurrencesOf } from './game.ts';
import { withHindsight } from './recall.ts';

function decideMove(game: Game, tried: Move | string, color: Color): Decision {
  const { position } = game;
  if (color !== position.turn) {
    return fail({ kind: 'out-of-turn', turn: position.turn, ...marks('1.3') });
  }
  const judged = judgeMove(position, tried);
  if (!judged.ok) return fail(withHindsight(judged.error, game.plies));
  const move: Happening = { type: 'move', color, uci: writeUci(judged.value) };
  const after = position.play(judged.value);
  const ending = endingOf(after, occurrencesOf(game, after) + 1);
  // A move that ends the game needs no press (6.2.1.1).
  if (ending) return ok([move, { type: 'end', ending }]);
  return ok(game.clock ? [move, { type: 'press', color }] : [move]);
}

/** Goes back to just before the player's own last move. */
function decideTakeback(game: Game, color: Color): Decision {
  if (!game.terms.takebacks) return refuse('no-takebacks');
  const plies = color === game.position.turn ? 2 : 1;
  if (plies > game.plies.length) return refuse('nothing-to-take-back');
  return ok([{ type: 'takeback', color, plies }]);
}

function decideInPlay(game: Game, action: GameAction): Decision {
  switch (action.type) {
    case 'move':
      return decideMove(game, action.move, action.color ?? game.position.turn);
    case 'offer':
      return decideOffer(game, action.color);
    case 'accept':
      return decideAccept(game, action.color);
    case 'decline':
      return decideDecline(game, action.color);
    case 'claim':
      return decideClaim(game, action.color);
    case 'takeback':
      return decideTakeback(game, action.color);
    case 'resign':
      return ok([{ type: 'resign', color: action.color }]);
    case 'pause':
      return ok([{ type: 'pause' }]);
    case 'resume':
      return refuse('game-not-paused');
    case 'flag':
      return refuse('flag-not-fallen');
    case 'verdict':
      return refuse('no-verdict-due');
  }
}

function decideAt(game: Game, action: GameAction, now: number): Decision {
  const { clock, forfeit } = game;
  if (game.ending) return refuse('game-over');
  if (forfeit) {
    if (action.type !== 'verdict') return refuse('awaiting-verdict');
    const { canMate } = action;
    const ending = forfeitEnding(forfeit, canMate);
    return ok([
      { type: 'verdict', canMate },
      { type: 'end', ending },
    ]);
  }
  // The flag is seen the moment it falls, so whatever follows is too late.
  if (clock?.running && timeLeft(clock, clock.running, now) === 0) {
    return ok([{ type: 'flag', color: clock.running }]);
  }
  if (!game.paused) return decideInPlay(game, action);
  return action.type === 'resume'
    ? ok([{ type: 'resume' }])
    : refuse('game-paused');
}

/** Rules on an action at the time `now`. Pure: pass the events to `evolve`. */
export function decide(
  game: Game,
  action: GameAction,
  now: number,
): Result<GameEvent[], Refusal> {
  const at = Math.max(now, lastEventTime(game));
  const decision = decideAt(game, action, at);
  if (!decision.ok) return decision;
  const first = game.log.length;
  return ok(decision.value.map((it, i) => ({ seq: first + i, at, ...it })));
}
