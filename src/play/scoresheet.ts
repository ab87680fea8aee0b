// A player's own scoresheet (Article 8), checked against the moves made.
import {
  type Clock,
  type Color,
  type Game,
  judgeMove,
  makeSan,
  movesDue,
  type Ply,
  type Position,
  positionAt,
} from 'adoube/rules';
import type { Letters } from './letters.ts';
import type { GameRecord } from './record.ts';

/** Appendix C allows each of these to be left out. */
const OPTIONAL = /^\d+\.+|\(=\)|e\.?p\.?|\s/g;

type Capital = Letters['capitalFor'];

function spellingSlip(
  { san, piece, captured, position }: Ply,
  text: string,
  capitalFor: Capital,
) {
  const isPiece = /^[KQRBN]/.test(san);
  if (isPiece && text[0] !== san[0])
    return `A ${piece.role}’s move starts with a capital ${capitalFor(san.charAt(0))}.`;
  if (piece.role === 'pawn' && !/^[a-h]/.test(text))
    return 'A pawn has no letter, and a square’s letter is small.';
  if (text.includes('x') && !captured)
    return 'An x means a capture, but nothing was taken.';
  if (/#|\+\+/.test(text) && !position.isCheckmate())
    return 'That sign means checkmate, but it was not mate.';
  if (text.includes('+') && !position.isCheck())
    return 'A + means check, but it was not check.';
  return undefined;
}

/** What is wrong with how a move was written, if anything is. */
export function slipIn(
  before: Position,
  ply: Ply,
  written: string,
  capitalFor: Capital = String,
): string | undefined {
  const text = written.replace(OPTIONAL, '');
  if (ply.san.startsWith('O') && !/^[0O]-[0O]/.test(text))
    return 'Castling has its own sign.';
  const judged = judgeMove(before, text.replace(/[+#]+$/, ''));
  if (judged.ok && makeSan(before, judged.value) === ply.san)
    return spellingSlip(ply, text, capitalFor);
  const kind = judged.ok ? undefined : judged.error.kind;
  if (kind === 'unreadable') return 'That cannot be read as a move.';
  if (kind === 'ambiguous')
    return `More than one ${ply.piece.role} could go there, so say which one did.`;
  if (kind === 'capture-needs-file')
    return 'When a pawn takes, start with the letter of the file that it left.';
  if (kind === 'promotion-missing') return 'Add the letter of the new piece.';
  return `That is not the move. The ${ply.piece.role} went from ${ply.piece.square} to ${ply.move.to}.`;
}

export interface SheetLine {
  readonly ply: Ply;
  readonly number: number;
  readonly text: string;
  readonly slip: string | undefined;
}

/** The moves written so far. One that was taken back must be written afresh. */
export function linesOf(
  { scoresheet = [] }: GameRecord,
  game: Game,
  capitalFor?: Capital,
): SheetLine[] {
  const lines: SheetLine[] = [];
  for (const [i, ply] of game.plies.entries()) {
    const entry = scoresheet.findLast(
      (it) => it.ply === i && it.san === ply.san,
    );
    if (!entry) break;
    const before = positionAt(game, i);
    const { text } = entry;
    lines.push({
      ply,
      number: before.fullmoves,
      text,
      slip: slipIn(before, ply, text, capitalFor),
    });
  }
  return lines;
}

const SHORT_MS = 300_000;

/** Once under five minutes, with less than 30 seconds a move, for that period. */
export function isExcused({ clock, plies }: Game, color: Color): boolean {
  if (!clock || clock.control.incrementMs >= 30_000) return false;
  const periodEnd = (it: Clock) =>
    it.moves[color] + (movesDue(it, color) ?? Infinity);
  return [clock, ...plies.flatMap((ply) => ply.clock ?? [])].some(
    (then) =>
      periodEnd(then) === periodEnd(clock) && then.left[color] < SHORT_MS,
  );
}
