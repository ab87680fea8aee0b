// What a move, a press and a takeback do to a game.
import type { Color } from '../../board/piece.ts';
import { pawnStep } from '../../board/piece.ts';
import { indexOf, nameOf } from '../../board/square.ts';
import { makeSan } from '../../notation/san.ts';
import { parseUci } from '../../notation/uci.ts';
import { type ClockAction, createClock, updateClock } from '../clock.ts';
import { type Game, NEW_TURN, type Ply, positionAt } from './game.ts';

function plyOf(game: Game, uci: string, clock: Ply['clock']): Ply {
  const { position: before, offences } = game;
  const move = parseUci(before, uci);
  const piece = move && before.board.pieceAt(move.from);
  if (!move || !piece) throw new Error(`The move ${uci} is not legal`);
  const isEnPassant = piece.role === 'pawn' && move.to === before.enPassant;
  const behind = isEnPassant ? pawnStep(before.core.turn) : 0;
  const target = before.board.pieceAt(nameOf(indexOf(move.to) - behind));
  const captured = target?.color === piece.color ? undefined : target;
  const san = makeSan(before, move);
  const position = before.play(move);
  return { move, san, piece, captured, position, clock, offences };
}

export function clockAfter({ clock }: Game, action: ClockAction, at: number) {
  return clock && updateClock(clock, action, at);
}

/** Playing on, or touching a piece to do so, declines an offer (9.1.2.1). */
export const offerAfter = ({ offer }: Game, color: Color) =>
  offer === color ? offer : undefined;

export function afterMove(game: Game, uci: string, at: number): Partial<Game> {
  const clock = clockAfter(game, { type: 'stop' }, at);
  const ply = plyOf(game, uci, clock);
  const { color } = ply.piece;
  return {
    plies: game.plies.concat([ply]),
    position: ply.position,
    offer: offerAfter(game, color),
    unpressed: game.terms.ownPress ? [...game.unpressed, color] : [],
    // Last: fields added after a first spread make V8 a new shape each time.
    ...NEW_TURN,
  };
}

export function afterPress(
  game: Game,
  isIllegal: boolean | undefined,
  at: number,
): Partial<Game> {
  const clock = clockAfter(game, { type: 'press', isIllegal }, at);
  const completed = game.plies.length - Math.max(1, game.unpressed.length);
  const plies = game.plies.map((ply, i) =>
    i === completed ? { ...ply, clock } : ply,
  );
  return { clock, plies, unpressed: game.unpressed.slice(1) };
}

/** An ending forgets who had yet to press, but that move's clock stands still. */
function unpressedAt(ply: Ply | undefined): Color[] {
  return ply?.clock && !ply.clock.running ? [ply.piece.color] : [];
}

/** Both clocks go back to where they stood when that turn began. */
export function afterTakeback(
  game: Game,
  count: number,
  at: number,
): Partial<Game> {
  const plies = game.plies.slice(0, game.plies.length - count);
  const position = positionAt(game, plies.length);
  const unpressed = game.ending
    ? unpressedAt(plies.at(-1))
    : game.unpressed.slice(0, -count);
  const then = game.clock && createClock(game.clock.control);
  const restored = plies.at(-1)?.clock ?? then;
  const running = unpressed[0] ?? position.turn;
  const clock = restored && { ...restored, running, since: at };
  const offences = plies.at(-1)?.offences ?? { white: 0, black: 0 };
  const undone = { ending: undefined, intervention: undefined };
  const restart = { ...NEW_TURN, ...undone, offer: undefined };
  return { ...restart, plies, position, clock, unpressed, offences };
}
