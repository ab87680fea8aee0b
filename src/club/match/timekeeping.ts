// The server's clock: time given back, and flags. All of it is logged.
import { decide, evolve, flagFallsAt, type Game } from 'adoube/rules';
import { MOST_LAG_MS } from '../limits.ts';
import { type Change, isOver, type Match, mayCallOff } from './match.ts';

/** A time in which no move could have been committed. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** Less than this is not worth two events in the log. */
const LEAST_LAG_MS = 40;

/** A game in which nothing has happened for so long is called off. */
const ABANDONED_MS = 7 * 86_400_000;

const lastAt = ({ log }: Game): number => log.at(-1)?.at ?? 0;

/** Stops the clock for a while, unless its flag had fallen before. */
function withCredit(game: Game, { from, to }: Outage): Game {
  if (!game.clock?.running || to <= Math.max(from, lastAt(game))) return game;
  return (
    [
      ['pause', from],
      ['resume', to],
    ] as const
  ).reduce((so, [type, at]) => {
    const events = decide(so, { type }, at);
    return events.ok ? events.value.reduce(evolve, so) : so;
  }, game);
}

function withFlag(game: Game, now: number): Game {
  const events = game.clock?.running && decide(game, { type: 'flag' }, now);
  return events?.ok ? events.value.reduce(evolve, game) : game;
}

/**
 * What must be logged before anything else is decided at `now`. `lag` is given
 * for a move by the side whose clock runs; otherwise the flag waits for the
 * longest lag, since that move may be on its way.
 */
export function keepTime(
  match: Match,
  outages: readonly Outage[],
  now: number,
  lag?: number,
): Change | undefined {
  if (isOver(match)) return undefined;
  const credits = outages.map(({ from, to }) => ({
    from,
    to: Math.min(to, now),
  }));
  if (lag !== undefined && lag >= LEAST_LAG_MS)
    credits.push({ from: now - Math.min(lag, MOST_LAG_MS), to: now });
  const credited = credits.reduce(withCredit, match.game);
  const game = withFlag(credited, lag === undefined ? now - MOST_LAG_MS : now);
  const isIdle = !game.forfeit && now - lastAt(game) > ABANDONED_MS;
  if (isIdle || (game.forfeit && mayCallOff(match)))
    return { events: [], notes: [{ type: 'abort' }] };
  const events = game.log.slice(match.game.log.length);
  return events.length > 0 ? { events } : undefined;
}

/** When `keepTime` will next have something to log. */
export function nextLook(match: Match, outages: readonly Outage[]) {
  const { game } = match;
  const fallsAt = game.clock && flagFallsAt(game.clock);
  if (isOver(match) || fallsAt === undefined) return undefined;
  const owed = outages.find(({ to }) => to > lastAt(game));
  return Math.min(fallsAt + MOST_LAG_MS, owed?.to ?? Infinity);
}
