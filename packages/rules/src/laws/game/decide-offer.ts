// Draws by agreement (5.2.3, 9.1).
import { type Color, opposite } from '../../board/piece.ts';
import { ok } from '../../result.ts';
import { agreedEnding } from '../endings.ts';
import { type Decision, refuse } from './decision.ts';
import type { Game } from './game.ts';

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
