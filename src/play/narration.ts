import type { Ply } from 'adoube/rules';
import { colorName } from '../coach/phrases.ts';

type Played = Pick<Ply, 'san' | 'piece' | 'move' | 'captured'>;

function deedOf({ san, piece, move, captured }: Played): string {
  if (san.startsWith('O-O-O')) return 'castles queenside';
  if (san.startsWith('O-O')) return 'castles kingside';
  const takes = captured ? `, takes the ${captured.role}` : '';
  const becomes = move.promotion ? `, becomes a ${move.promotion}` : '';
  return `${piece.role} from ${move.from} to ${move.to}${takes}${becomes}`;
}

/** A move in words, for someone who cannot see it or read notation. */
export function narrate(ply: Played, hidesCheck = false): string {
  const mate = ply.san.endsWith('#') ? ', checkmate' : '';
  const check = ply.san.endsWith('+') && !hidesCheck ? ', check' : mate;
  return `${colorName(ply.piece.color)} ${deedOf(ply)}${check}.`;
}
