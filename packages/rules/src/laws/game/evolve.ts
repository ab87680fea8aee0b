import { pawnStep } from '../../board/piece.ts';
import type { Position } from '../../board/position.ts';
import { indexOf, nameOf } from '../../board/square.ts';
import { parseFen } from '../../notation/fen.ts';
import { makeSan } from '../../notation/san.ts';
import { parseUci } from '../../notation/uci.ts';
import { fail, ok, type Result, unwrap } from '../../result.ts';
import { type ClockAction, createClock, updateClock } from '../clock.ts';
import type { GameEvent } from './events.ts';
import { type Game, type Ply, positionAt } from './game.ts';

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
    offer: undefined,
    forfeit: undefined,
    ending: undefined,
  };
}

function plyOf(before: Position, uci: string): Omit<Ply, 'clock'> {
  const move = parseUci(before, uci);
  const piece = move && before.board.pieceAt(move.from);
  if (!move || !piece) throw new Error(`The move ${uci} is not legal`);
  const isEnPassant = piece.role === 'pawn' && move.to === before.enPassant;
  const behind = isEnPassant ? pawnStep(before.core.turn) : 0;
  const target = before.board.pieceAt(nameOf(indexOf(move.to) - behind));
  const captured = target?.color === piece.color ? undefined : target;
  const san = makeSan(before, move);
  return { move, san, piece, captured, position: before.play(move) };
}

function clockAfter({ clock }: Game, action: ClockAction, at: number) {
  return clock && updateClock(clock, action, at);
}

function afterMove(game: Game, uci: string, at: number): Partial<Game> {
  const clock = clockAfter(game, { type: 'stop' }, at);
  const ply = { ...plyOf(game.position, uci), clock };
  // Playing on declines the opponent's offer (9.1.2.1).
  const offer = game.offer === ply.piece.color ? game.offer : undefined;
  return { plies: [...game.plies, ply], position: ply.position, offer };
}

function afterPress(game: Game, at: number): Partial<Game> {
  const clock = clockAfter(game, { type: 'press' }, at);
  const last = game.plies.slice(-1).map((ply) => ({ ...ply, clock }));
  return { clock, plies: [...game.plies.slice(0, -1), ...last] };
}

/** Both clocks go back to where they stood when that turn began. */
function afterTakeback(game: Game, count: number, at: number): Partial<Game> {
  const plies = game.plies.slice(0, game.plies.length - count);
  const position = positionAt(game, plies.length);
  const then = game.clock && createClock(game.clock.control);
  const restored = plies.at(-1)?.clock ?? then;
  const clock = restored && { ...restored, running: position.turn, since: at };
  return { plies, position, clock, offer: undefined };
}

function changesOf(game: Game, event: GameEvent): Partial<Game> {
  const { at } = event;
  const stopped = () => clockAfter(game, { type: 'stop' }, at);
  switch (event.type) {
    case 'move':
      return afterMove(game, event.uci, at);
    case 'press':
      return afterPress(game, at);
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
    case 'flag': {
      const kind = event.type === 'flag' ? 'flag-fall' : 'resignation';
      return { forfeit: { kind, color: event.color }, clock: stopped() };
    }
    case 'pause':
      return { paused: true, clock: stopped() };
    case 'resume': {
      const start = { type: 'start', color: game.position.turn } as const;
      return { paused: false, clock: clockAfter(game, start, at) };
    }
    case 'end': {
      const settled = { offer: undefined, forfeit: undefined, paused: false };
      return { ...settled, ending: event.ending, clock: stopped() };
    }
    default:
      throw new Error(`An event of type "${event.type}" cannot come here`);
  }
}

/** The game after one more event from `decide`. Pure, and never searches. */
export function evolve(game: Game, event: GameEvent): Game {
  if (game.ending) throw new Error('Nothing follows the end of a game');
  if (event.seq !== game.log.length)
    throw new Error('An event is out of order');
  return { ...game, ...changesOf(game, event), log: [...game.log, event] };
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
