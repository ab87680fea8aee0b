// What a player's command comes to. The page asks first, to draw a move at
// once; the server asks again, and its answer stands.

import {
  type Color,
  decide,
  evolve,
  type GameAction,
  type GameEvent,
  opposite,
  type Refusal,
} from 'adoube/rules';
import { GONE_MS, LIMITS } from '../limits.ts';
import type { ClubRefusal } from '../refusals.ts';
import {
  type Change,
  isOver,
  type Match,
  mayCallOff,
  type Note,
  noteIn,
} from './match.ts';
import type { Command } from './messages.ts';

export interface Decision {
  readonly change?: Change | undefined;
  /** The arbiter's refusal. A refused move is still noted, as a change. */
  readonly ruling?: Refusal;
  /** The club's refusal. */
  readonly denial?: ClubRefusal;
}

export interface Circumstances {
  readonly now: number;
  /** Since when the opponent has had no page open on the game. */
  readonly opponentLeftAt?: number | undefined;
}

const noting = (note: Note): Decision => ({
  change: { events: [], notes: [note] },
});

/** The first move starts the clock; a touch before it leaves it still. */
function rule({ game }: Match, action: GameAction, now: number): Decision {
  const actions = [action];
  if (game.paused) actions.unshift({ type: 'resume' });
  if (game.paused && !['move', 'resign'].includes(action.type))
    actions.push({ type: 'pause' });
  const events: GameEvent[] = [];
  let so = game;
  for (const [i, next] of actions.entries()) {
    const decided = decide(so, next, now);
    if (!decided.ok) return { ruling: decided.error };
    events.push(...decided.value);
    if (i < actions.length - 1) so = decided.value.reduce(evolve, so);
  }
  return { change: { events } };
}

const hasSaidEnough = ({ notes }: Match, color: Color): boolean =>
  notes.filter((it) => 'color' in it && it.color === color).length >=
  LIMITS.notesPerPlayer;

function move(
  match: Match,
  color: Color,
  tried: Command & { type: 'move' },
  now: number,
): Decision {
  const decision = rule(match, { ...tried, color }, now);
  const { ruling } = decision;
  if (!ruling || match.game.forfeit || hasSaidEnough(match, color))
    return decision;
  const aside = { seq: match.game.log.length - 1, at: now, color };
  return {
    ruling,
    ...noting({ type: 'attempt', ...aside, tried: tried.move, ruling }),
  };
}

function askTakeback(match: Match, color: Color, now: number): Decision {
  const { ruling } = rule(match, { type: 'takeback', color }, now);
  if (ruling) return { ruling };
  if (match.asksTakeback) return { denial: { kind: 'takeback-asked' } };
  return noting({ type: 'ask-takeback', color });
}

function claimWin(match: Match, color: Color, at: Circumstances): Decision {
  const { now, opponentLeftAt = now } = at;
  if (now - opponentLeftAt < GONE_MS)
    return { denial: { kind: 'may-come-back' } };
  if (mayCallOff(match)) return noting({ type: 'abort', color });
  const gone = opposite(color);
  const { change, ...refused } = rule(
    match,
    { type: 'resign', color: gone },
    now,
  );
  const isResigned = change?.events.some(({ type }) => type === 'resign');
  return change && isResigned
    ? { change: { ...change, notes: [{ type: 'left', color: gone }] } }
    : { change, ...refused };
}

function inPlay(
  match: Match,
  color: Color,
  command: Command,
  at: Circumstances,
): Decision {
  const { now } = at;
  switch (command.type) {
    case 'move':
      return move(match, color, command, now);
    case 'takeback':
      return askTakeback(match, color, now);
    case 'allow-takeback':
    case 'refuse-takeback':
      if (match.asksTakeback !== opposite(color))
        return { denial: { kind: 'no-takeback-asked' } };
      return command.type === 'refuse-takeback'
        ? noting({ type: command.type, color })
        : rule(match, { type: 'takeback', color: opposite(color) }, now);
    case 'claim-win':
      return claimWin(match, color, at);
    case 'abort':
    case 'resign':
      if (mayCallOff(match)) return noting({ type: 'abort', color });
      if (command.type === 'resign')
        return rule(match, { type: 'resign', color }, now);
      return {
        denial: { kind: match.isPaired ? 'is-paired' : 'too-late-to-abort' },
      };
    case 'say':
    case 'rematch':
      return { denial: { kind: 'game-not-over' } };
    default:
      return rule(match, { ...command, color }, now);
  }
}

/** Whether an earlier request still stands, only the server knows. */
const askRematch = (match: Match, color: Color): Decision =>
  noteIn(match, 'rematch')
    ? { denial: { kind: 'rematch-asked' } }
    : noting({ type: 'ask-rematch', color });

const CHATTER = ['say', 'takeback'];
const WAYS_OUT = ['resign', 'abort', 'claim-win'];
/** The Laws put no end to these. Moves go on, or a full game would be lost on time. */
const ENDLESS = ['touch', 'adjust', 'offer'];

export function decideCommand(
  match: Match,
  color: Color,
  command: Command,
  circumstances: Circumstances,
): Decision {
  const { type } = command;
  if (CHATTER.includes(type) && hasSaidEnough(match, color))
    return { denial: { kind: 'enough-said' } };
  if (type === 'say') return noting({ ...command, color });
  if (isOver(match))
    return type === 'rematch'
      ? askRematch(match, color)
      : { denial: { kind: 'game-over' } };
  if (match.steps >= LIMITS.stepsPerGame && ENDLESS.includes(type))
    return {
      denial: { kind: 'only-moves' },
    };
  return inPlay(match, color, command, circumstances);
}

/** These mean the same, whatever has been played since they were sent. */
export const outlastsMoves = ({ type }: Command): boolean =>
  ['say', 'rematch', 'offer', ...WAYS_OUT].includes(type);
