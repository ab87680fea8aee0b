// What a player's command, or a stop, comes to. Nothing here is committed.
import type { Color, GameResult } from 'adoube/rules';
import { type Circumstances, decideCommand } from '../../club/match/decide.ts';
import {
  afterChange,
  type Change,
  decisionOn,
  isOver,
  type Match,
  type Step,
} from '../../club/match/match.ts';
import type { Command, Denial } from '../../club/match/messages.ts';
import { keepTime, type Outage } from '../../club/match/timekeeping.ts';

export interface Order {
  readonly id: string;
  readonly seen: number;
  readonly color: Color;
  readonly command: Command;
  /** The sender's round trip. */
  readonly lag: number;
}

export interface Outcome {
  readonly change?: Change | undefined;
  /** The order's, if the change is its own doing. */
  readonly id?: string;
  readonly denial?: Denial | undefined;
}

const joined = (first: Change | undefined, then: Change): Change =>
  first ? { ...then, events: [...first.events, ...then.events] } : then;

/** A refused move is only noted, and earns no time. */
const untimed = ({ notes }: Change, { game }: Match): Change => ({
  events: [],
  notes: notes?.map((it) => ({ ...it, seq: game.log.length - 1 })),
});

export function denialIn({ notes }: Step): Denial | undefined {
  const attempt = notes?.find((it) => it.type === 'attempt');
  return (
    attempt && { kind: 'ruled', ruling: attempt.ruling, color: attempt.color }
  );
}

export function outcomeOf(
  match: Match,
  { id, color, command, lag }: Order,
  outages: readonly Outage[],
  at: Circumstances,
): Outcome {
  const isOnClock =
    command.type === 'move' && match.game.clock?.running === color;
  const time = keepTime(match, outages, at.now, isOnClock ? lag : undefined);
  const timed = time ? afterChange(match, time) : match;
  if (time && (timed.game.forfeit || isOver(timed)))
    return { change: time, denial: { kind: 'out-of-time' } };
  const { change, ruling, denial } = decideCommand(timed, color, command, at);
  return {
    id,
    change: change && (ruling ? untimed(change, match) : joined(time, change)),
    denial: denial ?? (ruling && { kind: 'ruled', ruling, color }),
  };
}

/** With the teacher's result, or by the resignation of a player who is removed. */
export interface Stop {
  readonly result?: GameResult | null;
  readonly loser?: Color;
}

export function stopOf(
  match: Match,
  now: number,
  { result, loser }: Stop = {},
): Change | undefined {
  if (isOver(match)) return undefined;
  if (result) return decisionOn(match, result, now);
  const resigned =
    loser && decideCommand(match, loser, { type: 'resign' }, { now });
  return resigned?.change ?? { events: [], notes: [{ type: 'abort' }] };
}
