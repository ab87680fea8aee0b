// A server holds thousands of games, and most of their memory would be their past.
import { type GameEvent, type Ply, startingPosition } from 'adoube/rules';
import {
  type Change,
  haveBothMoved,
  isOver,
  type Match,
} from '../../club/match/match.ts';

const NO_POSITION = startingPosition();
/** All that is asked of old events is how many there are, and whether Black has moved. */
const NO_EVENT: GameEvent = {
  seq: 0,
  at: 0,
  type: 'move',
  color: 'black',
  uci: '',
};

/** For all games. There are only a few thousand. */
const OLD_PLIES = new Map<string, Ply>();

/** Which piece went where still tells why a right to castle is gone. */
function asOld(ply: Ply): Ply {
  if (ply.position === NO_POSITION) return ply;
  const { piece, move } = ply;
  const key = piece.color + piece.role + move.from + move.to;
  const old = OLD_PLIES.get(key) ?? {
    ...ply,
    position: NO_POSITION,
    clock: undefined,
  };
  OLD_PLIES.set(key, old);
  return old;
}

function refill<T>(
  list: readonly T[],
  from: readonly T[],
  change: (item: T, i: number) => T,
) {
  const own = list as T[];
  for (let i = 0; i < from.length; i++) own[i] = change(from[i] as T, i);
  own.length = from.length;
  return own;
}

/**
 * With stand-ins for old events, and for what came before a capture or a pawn's
 * move, which cannot come back (Article 9.2). It rules as the whole game does,
 * and is for nothing else: a record or a takeback needs the stored steps.
 *
 * It takes over the lists of `spent`, which is of no use afterwards. New ones at
 * each move would live just long enough to burden the collector.
 */
export function lean(match: Match, spent = match): Match {
  if (isOver(match) || !haveBothMoved(match)) return match;
  const { game } = match;
  const firstKept = game.plies.length - 1 - game.position.halfmoves;
  const plies = refill(spent.game.plies, game.plies, (it, i) =>
    i < firstKept ? asOld(it) : it,
  );
  const last = game.log.length - 1;
  const log = refill(spent.game.log, game.log, (it, i) =>
    i > 0 && i < last ? NO_EVENT : it,
  );
  return { ...match, game: { ...game, plies, log } };
}

/** `steps` are all of the game's. */
export function wholeLog({ game }: Match, steps: readonly Change[]) {
  const stored = steps.flatMap(({ events }) => events);
  return game.log.map((it, i) => (it === NO_EVENT ? (stored[i] ?? it) : it));
}

export const goesBack = ({ events }: Change): boolean =>
  events.some(({ type }) => type === 'takeback');
