import { opposite } from '../../board/piece.ts';
import { parseFen } from '../../notation/fen.ts';
import { fail, ok, type Result, unwrap } from '../../result.ts';
import { createClock, updateClock } from '../clock.ts';
import type { Intervention } from '../irregularities.ts';
import type { GameEvent } from './events.ts';
import {
  afterMove,
  afterPress,
  afterTakeback,
  clockAfter,
  offerAfter,
} from './evolve-moves.ts';
import { clockOwner, type Game, mayReopen, NEW_TURN } from './game.ts';

export function gameFrom(start: GameEvent): Game {
  if (start.type !== 'start') throw new Error('A log opens with its start');
  const { terms } = start;
  const position = unwrap(parseFen(terms.fen, { variant: terms.variant }));
  const clock = terms.timeControl && createClock(terms.timeControl);
  const color = position.turn;
  return {
    log: [start],
    terms,
    start: position,
    plies: [],
    position,
    clock: clock && updateClock(clock, { type: 'start', color }, start.at),
    paused: false,
    ...NEW_TURN,
    unpressed: [],
    offences: { white: 0, black: 0 },
    intervention: undefined,
    offer: undefined,
    forfeit: undefined,
    ending: undefined,
  };
}

function afterIntervention(
  game: Game,
  ruling: Intervention,
  at: number,
): Partial<Game> {
  const { color, penaltyMs: ms, kind } = ruling;
  // A wrong claim is not an illegal move.
  const count = game.offences[color] + (kind === 'wrong-claim' ? 0 : 1);
  return {
    intervention: ruling,
    displacement: undefined,
    offences: { ...game.offences, [color]: count },
    clock: clockAfter(game, { type: 'add', color: opposite(color), ms }, at),
  };
}

const FORFEITS = {
  resign: 'resignation',
  flag: 'flag-fall',
  forfeit: 'illegal-moves',
} as const;

function changesOf(game: Game, event: GameEvent): Partial<Game> {
  const { at } = event;
  const stopped = () => clockAfter(game, { type: 'stop' }, at);
  switch (event.type) {
    case 'move':
      return afterMove(game, event.uci, at);
    case 'press':
      return afterPress(game, event.isIllegal, at);
    case 'touch': {
      const touches = [...game.hand.touches, event.square];
      return {
        hand: { ...game.hand, touches },
        offer: offerAfter(game, event.color),
      };
    }
    case 'release':
      return { hand: { ...game.hand, released: event.move } };
    case 'adjust':
    case 'adjusted':
      return { isAdjusting: event.type === 'adjust' };
    case 'displace':
      return { displacement: event.displacement, isAdjusting: false };
    case 'retract':
      return { displacement: undefined };
    case 'intervene':
      return afterIntervention(game, event.ruling, at);
    case 'takeback':
      return afterTakeback(game, event.plies, at);
    case 'offer':
      return { offer: event.color };
    case 'accept':
    case 'decline':
    case 'claim':
    case 'verdict':
      return { offer: undefined };
    case 'resign':
    case 'flag':
    case 'forfeit': {
      const forfeit = { kind: FORFEITS[event.type], color: event.color };
      return { ...NEW_TURN, forfeit, clock: stopped() };
    }
    case 'pause':
      return { paused: true, clock: stopped() };
    case 'resume': {
      const start = { type: 'start', color: clockOwner(game) } as const;
      const clock = clockAfter(game, start, at);
      return { paused: false, intervention: undefined, clock };
    }
    case 'end': {
      const settled = { offer: undefined, forfeit: undefined, paused: false };
      return {
        ...NEW_TURN,
        ...settled,
        unpressed: [],
        ending: event.ending,
        clock: stopped(),
      };
    }
    default:
      throw new Error(`An event of type "${event.type}" cannot come here`);
  }
}

/** The game after one more event from `decide`. Pure, and never searches. */
export function evolve(game: Game, event: GameEvent): Game {
  if (game.ending && !(event.type === 'takeback' && mayReopen(game)))
    throw new Error('Nothing follows the end of a game');
  if (event.seq !== game.log.length)
    throw new Error('An event is out of order');
  // A spread would leave the list half as large again as it need be.
  return { ...game, ...changesOf(game, event), log: game.log.concat([event]) };
}

/** Rebuilds a game from its stored log, or says which event is damaged. */
export function replayGame(
  log: readonly GameEvent[],
): Result<Game, { readonly seq: number; readonly reason: string }> {
  let game: Game | undefined;
  try {
    for (const event of log)
      game = game ? evolve(game, event) : gameFrom(event);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return fail({ seq: game?.log.length ?? 0, reason });
  }
  return game ? ok(game) : fail({ seq: 0, reason: 'The log is empty' });
}
