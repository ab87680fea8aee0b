import { kingLanding, rookLanding } from '../../board/castling.ts';
import { indexOf, nameOf } from '../../board/square.ts';
import { marks } from '../marks.ts';
import { type Notice, positionNotices } from '../notices.ts';
import { claimableDraws, type Game, type Ply } from './game.ts';

/** The three special moves, which puzzle anyone who has not met them. */
function specialMoveNotices({ move, san, piece, captured }: Ply): Notice[] {
  if (san.startsWith('O-O')) {
    const [king, towards] = [indexOf(move.from), indexOf(move.to)];
    const to = nameOf(kingLanding(king, towards));
    const rookTo = nameOf(rookLanding(king, towards));
    return [{ kind: 'castled', piece, to, rookTo, ...marks('3.8.2') }];
  }
  const { to, promotion } = move;
  const landed = { ...piece, role: promotion ?? piece.role, square: to };
  if (promotion) {
    const marked = marks('3.7.3.3', { rings: [landed] });
    return [{ kind: 'promoted', piece: landed, ...marked }];
  }
  if (!captured || captured.square === to) return [];
  const victim = captured.square;
  const marked = marks('3.7.3.1', { rings: [landed], crosses: [victim] });
  return [{ kind: 'en-passant-played', piece, to, victim, ...marked }];
}

function offerNotices({ offer, log }: Game): Notice[] {
  const marked = marks('9.1.2.1');
  if (offer) return [{ kind: 'draw-offered', color: offer, ...marked }];
  const last = log.at(-1);
  if (last?.type !== 'decline') return [];
  return [{ kind: 'draw-declined', color: last.color, ...marked }];
}

/** The pieces have moved on since, so there is nothing left to mark. */
const unmarked = (notice: Notice): Notice => ({
  ...notice,
  ...marks(notice.article),
});

/**
 * What is worth saying of a game in play, the most pressing first.
 * Special moves are announced from the last `plies` moves.
 */
export function announce(game: Game, plies = 1): Notice[] {
  if (game.ending || game.forfeit) return [];
  const [last = [], ...earlier] = game.plies
    .slice(Math.max(0, game.plies.length - plies))
    .map(specialMoveNotices)
    .reverse();
  return [
    ...offerNotices(game),
    ...positionNotices(game.position, claimableDraws(game)),
    ...last,
    ...earlier.flat().map(unmarked),
  ];
}
