// A ruling's own message, with the values that it names and the ruling lacks.

import { type Color, opposite } from '../../board/piece.ts';
import { indexOf, isLight } from '../../board/square.ts';
import say from '../../words/compiled/rules-rulings.ts';
import type { DeadReasons } from '../mate-possible/dead.ts';
import type { Attempt } from '../refusals/refusal.ts';
import { isLocked } from './details.ts';
import type { Subject } from './subject.ts';

/** The shade that keeps a bishop from its target, if that is what does. */
function shadeBinding({ piece, to }: Attempt) {
  const isOnLight = isLight(indexOf(piece.square));
  if (piece.role !== 'bishop' || isOnLight === isLight(indexOf(to)))
    return undefined;
  return isOnLight ? 'light' : 'dark';
}

function placeOf(where: string) {
  if (where === '') return 'board';
  if (where.length === 2) return 'square';
  return where > '9' ? 'file' : 'rank';
}

function causeOfDeath(reasons: DeadReasons | undefined) {
  if (!reasons) return 'material';
  return isLocked(reasons) ? 'locked' : 'no-way';
}

/** `ways` is how many details will be listed beneath it. */
export function tellRuling(
  subject: Subject,
  you: Color | undefined,
  ways: number,
) {
  if (!say.has(subject.kind))
    throw new TypeError(`Not a ruling: ${JSON.stringify(subject)}`);
  const it = { ...subject, you, ways };
  switch (it.kind) {
    case 'wrong-shape':
      return say(it.kind, { ...it, boundTo: shadeBinding(it) });
    case 'en-passant-wrong-square': {
      const { square, color } = it.victim;
      return say(it.kind, {
        ...it,
        skipped: `${square[0]}${color === 'white' ? 3 : 6}`,
      });
    }
    case 'unreadable':
      return say(it.kind, { text: it.text || undefined });
    case 'no-such-piece':
      return say(it.kind, { ...it, place: placeOf(it.where) });
    case 'wrong-color':
      return say(it.kind, { ...it, other: opposite(it.piece.color) });
    case 'en-passant-played':
      return say(it.kind, { ...it, other: opposite(it.piece.color) });
    case 'checkmate':
      return say(it.kind, { ...it, other: opposite(it.king.color) });
    case 'draw-offered':
    case 'resignation':
    case 'flag-fall':
    case 'illegal-moves':
      return say(it.kind, { ...it, other: opposite(it.color) });
    case 'adjudication': {
      const { overruled, winner } = it;
      const was = overruled && (overruled.winner ?? 'draw');
      return winner
        ? say('adjudication', { was, winner, you })
        : say('adjudicated-draw', { was: overruled?.winner });
    }
    case 'dead-position': {
      const roles = it.pieces.map(({ role }) => role);
      return say(it.kind, { ...it, roles, cause: causeOfDeath(it.reasons) });
    }
    case 'fen-rank-length':
    case 'fen-piece':
      return say(it.kind, { ...it, rank: it.rank ?? '' });
    case 'too-many-pawns':
      return say(it.kind, { ...it, count: it.squares.length });
    case 'opponent-in-check':
    case 'too-many-checks': {
      const [king = '', ...checkers] = it.squares;
      const other = opposite(it.color);
      return say(it.kind, {
        ...it,
        king,
        checkers,
        count: checkers.length,
        other,
      });
    }
    default:
      return say.about(it as typeof it & { kind: typeof it.kind });
  }
}
