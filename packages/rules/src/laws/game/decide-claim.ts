// Claiming a draw (Articles 9.2 to 9.5), perhaps on a move not yet made.

import type { Move } from '../../board/move.ts';
import type { Color } from '../../board/piece.ts';
import type { Position } from '../../board/position.ts';
import { fail, ok } from '../../result.ts';
import { type Claim, claimedEnding, claimsOf } from '../endings.ts';
import { marks } from '../marks.ts';
import { judgeMove } from '../refusals/judge-move.ts';
import type { MoveRefusal } from '../refusals/refusal.ts';
import { type ClaimFacts, sightingsOf } from '../repetition.ts';
import { type Decision, refuse } from './decision.ts';
import type { Happening } from './events.ts';
import { claimableDraws, type Game, occurrencesOf, penaltyOf } from './game.ts';
import { moveEvents } from './move-events.ts';

function claimAfter(game: Game, move: Move): Claim | undefined {
  const after = game.position.play(move);
  return claimsOf(after, occurrencesOf(game, after) + 1)[0];
}

/** The moves on which the player to move may claim (9.2.1, 9.3.1). */
export function claimingMoves(game: Game): Move[] {
  const { ending, forfeit, hand, position } = game;
  // A third occurrence takes eight plies at the least.
  if (ending || forfeit || hand.touches.length > 0 || position.halfmoves < 7)
    return [];
  return position.legalMoves().filter((move) => claimAfter(game, move));
}

function factsOf(game: Game, move: Move | undefined): ClaimFacts {
  const line: Position[] = [game.start, ...game.plies.map((it) => it.position)];
  const claimed = move ? game.position.play(move) : game.position;
  return {
    occurrences: occurrencesOf(game, claimed) + (move ? 1 : 0),
    halfmoves: claimed.halfmoves,
    sightings: sightingsOf(move ? [...line, claimed] : line),
  };
}

function upheld(game: Game, claim: Claim, move?: Move): Happening[] {
  const color = game.position.turn;
  const made = move ? moveEvents(game, move) : [];
  const ending = claimedEnding(claim, color, factsOf(game, move).sightings);
  return [
    { type: 'claim', color, claim },
    ...made.slice(0, made.findIndex(({ type }) => type === 'move') + 1),
    { type: 'end', ending },
  ];
}

/** It costs time, stands as an offer, and binds the declared move (9.5.3). */
function penalised(
  game: Game,
  facts: ClaimFacts,
  sequel: Happening[],
): Happening[] {
  const { turn: color, fullmoves } = game.position;
  const penalty = { color, penaltyMs: penaltyOf(game), ...marks('9.5.3') };
  const isOffer = !game.offer && fullmoves > 1;
  const events: Happening[] = [
    {
      type: 'intervene',
      ruling: { kind: 'wrong-claim', ...penalty, ...facts },
    },
    ...(isOffer ? [{ type: 'offer', color } as const] : []),
    ...sequel,
  ];
  return events.at(-1)?.type === 'end'
    ? events
    : [...events, { type: 'pause' }];
}

/** The claim is wrong, and the same piece must make another move. */
function onIllegalMove(game: Game, refusal: MoveRefusal): Decision {
  const { strictClaims, touchMove } = game.terms;
  if (!strictClaims || !('piece' in refusal && 'to' in refusal))
    return fail(refusal);
  const { color, square } = refusal.piece;
  const touches = touchMove ? [{ type: 'touch', color, square } as const] : [];
  return ok(penalised(game, factsOf(game, undefined), touches));
}

export function decideClaim(
  game: Game,
  color: Color,
  intended?: Move | string,
): Decision {
  const { position, terms } = game;
  if (color !== position.turn) return refuse('claim-out-of-turn');
  if (game.hand.touches.length > 0 || game.displacement)
    return refuse('claim-after-touch');
  const [standing] = claimableDraws(game);
  if (standing) return ok(upheld(game, standing));

  const judged =
    intended === undefined ? undefined : judgeMove(position, intended);
  if (judged?.ok === false) return onIllegalMove(game, judged.error);
  const move = judged?.value;
  const claim = move && claimAfter(game, move);
  if (claim) return ok(upheld(game, claim, move));
  const facts = factsOf(game, move);
  if (!terms.strictClaims)
    return fail({ kind: 'nothing-to-claim', ...facts, ...marks('9.2') });
  return ok(penalised(game, facts, move ? moveEvents(game, move) : []));
}
