// What a game may be waiting for that no person will do.
import { type Game, type GameAction, opposite, timeLeft } from 'adoube/rules';
import type { Host } from './host.ts';
import type { GameRecord } from './record.ts';

export type Chore = (signal: AbortSignal) => Promise<GameAction>;

/** Long enough for a learner to see their own move land before the reply. */
const THINKING_MS = 600;

function thinkingTime({ clock, position }: Game, now: number): number {
  if (!clock) return THINKING_MS;
  return Math.min(THINKING_MS, timeLeft(clock, position.turn, now) / 30);
}

async function unhurried<T>(work: Promise<T>, ms: number): Promise<T> {
  const pause = new Promise((resolve) => setTimeout(resolve, ms));
  return (await Promise.all([work, pause]))[0];
}

export function nextChore(
  game: Game,
  { seats }: GameRecord,
  host: Host,
  now: number,
): Chore | undefined {
  const { forfeit, offer, position } = game;
  if (game.ending || game.paused) return undefined;
  if (forfeit) {
    return async () => ({
      type: 'verdict',
      canMate: await host.canMate(position, opposite(forfeit.color)),
    });
  }
  const [presser] = game.unpressed;
  if (presser) {
    // The computer presses at once, and politely waits for a person to.
    const isComputer = seats[presser].kind === 'computer';
    return isComputer
      ? async () => ({ type: 'press', color: presser })
      : undefined;
  }
  const color = offer ? opposite(offer) : position.turn;
  const seat = seats[color];
  if (seat.kind !== 'computer') return undefined;
  const ms = thinkingTime(game, now);
  return async (signal) => {
    const opponent = host.opponent(seat.opponent);
    if (offer) {
      const answer = opponent.acceptsDraw(game, color, signal);
      const type = (await unhurried(answer, ms)) ? 'accept' : 'decline';
      return { type, color };
    }
    const move = await unhurried(opponent.chooseMove(game, ms, signal), ms);
    return { type: 'move', move, color };
  };
}

/** Given that its flag is falling: no working engine thinks for so long. */
export function isEngineHung({ clock }: Game, { seats }: GameRecord): boolean {
  const color = clock?.running;
  if (!color || seats[color].kind !== 'computer') return false;
  return clock.left[color] > 5 * THINKING_MS;
}
