// A move as a set stores it: in SAN, on a board with kings or without.
import { type Move, makeSan, type Role } from 'adoube/rules';
import { pieceIn } from '../exercise/setup.ts';
import type { Situation } from '../exercise/situation.ts';

const letterOf = (role: Role) =>
  role === 'knight' ? 'N' : role.charAt(0).toUpperCase();

/** As little of its square as tells a piece from its rivals. */
function originOf(situation: Situation, { from, to }: Move): string {
  const { role } = pieceIn(situation.board, from);
  const rivals = situation
    .moves()
    .filter((it) => it.to === to && it.from !== from)
    .filter((it) => pieceIn(situation.board, it.from).role === role);
  const tells = (part: string) => rivals.every((it) => !it.from.includes(part));
  return rivals.length === 0 ? '' : ([...from].find(tells) ?? from);
}

export function sanIn(situation: Situation, move: Move): string {
  const { board, position } = situation;
  if (position) return makeSan(position, move);
  const { from, to, promotion } = move;
  const { role } = pieceIn(board, from);
  const takes = board.pieceAt(to) ? 'x' : '';
  if (role !== 'pawn')
    return letterOf(role) + originOf(situation, move) + takes + to;
  const crown = promotion ? `=${letterOf(promotion)}` : '';
  return (takes && from.charAt(0)) + takes + to + crown;
}
