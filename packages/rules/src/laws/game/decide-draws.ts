// Draws by agreement (5.2.3, 9.1) and by claim (9.2, 9.3).
import { type Color, opposite } from '../../board/piece.ts';
import { fail, ok } from '../../result.ts';
import { agreedEnding, claimedEnding } from '../endings.ts';
import { marks } from '../marks.ts';
import { type Decision, refuse } from './decision.ts';
import { claimableDraws, type Game, occurrencesOf } from './game.ts';

export function decideAccept(game: Game, color: Color): Decision {
  if (game.offer !== opposite(color)) return refuse('no-offer');
  return ok([
    { type: 'accept', color },
    { type: 'end', ending: agreedEnding() },
  ]);
}

export function decideDecline(game: Game, color: Color): Decision {
  if (game.offer !== opposite(color)) return refuse('no-offer');
  return ok([{ type: 'decline', color }]);
}

export function decideOffer(game: Game, color: Color): Decision {
  if (game.offer === color) return refuse('offer-stands');
  if (game.offer) return decideAccept(game, color);
  if (game.position.fullmoves < 2) return refuse('too-early-to-draw');
  return ok([{ type: 'offer', color }]);
}

export function decideClaim(game: Game, color: Color): Decision {
  const { position } = game;
  if (color !== position.turn) return refuse('claim-out-of-turn');
  const [claim] = claimableDraws(game);
  if (claim) {
    return ok([
      { type: 'claim', color, claim },
      { type: 'end', ending: claimedEnding(claim, color) },
    ]);
  }
  const occurrences = occurrencesOf(game, position);
  const { halfmoves } = position;
  const facts = { occurrences, halfmoves, ...marks('9.2') };
  return fail({ kind: 'nothing-to-claim', ...facts });
}
