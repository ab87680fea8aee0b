// The 960 starting positions (Guidelines II.2), by Scharnagl's numbers.
import type { Position } from '../board/position.ts';
import { unwrap } from '../result.ts';
import { parseFen } from './fen.ts';

/** The two knights' places among the five squares that are left. */
const KNIGHTS = ['01', '02', '03', '04', '12', '13', '14', '23', '24', '34'];

function homeRank(number: number): string {
  const [first, second] = [...(KNIGHTS[Math.floor(number / 96)] ?? '')];
  const rank = ['r', 'k', 'r'];
  rank.splice(Number(first), 0, 'n');
  rank.splice(Number(second), 0, 'n');
  rank.splice((number >> 4) % 6, 0, 'q');
  const bishops = [(number & 3) * 2 + 1, ((number >> 2) & 3) * 2];
  for (const file of bishops.sort()) rank.splice(file, 0, 'b');
  return rank.join('');
}

/** Number 518 is the usual array. Throws a RangeError outside 0 to 959. */
export function chess960Position(number: number): Position {
  if (!Number.isInteger(number) || number < 0 || number > 959) {
    throw new RangeError(`Not a Chess960 number: ${number}`);
  }
  const rank = homeRank(number);
  const placement = `${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()}`;
  return unwrap(parseFen(`${placement} w KQkq - 0 1`, { variant: 'chess960' }));
}
