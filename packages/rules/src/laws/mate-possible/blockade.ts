// Proves that no mate can be built within the men's ranges.
import { found } from '../../board/attacks.ts';
import { bitHi, bitLo, contains, listSquares } from '../../board/bitboard.ts';
import type { Core } from '../../board/core.ts';
import { KING, PAWN } from '../../board/piece.ts';
import { distance, NOWHERE } from '../../board/square.ts';
import { add, isMobile, type Man, rangesOf, type Squares } from './ranges.ts';
import { findSteps } from './steps.ts';
import type { BlockadeReason } from './verdict.ts';

/** A range holds every square along a ray, so one step more is every attack. */
function attacksOf(men: readonly Man[]): Squares {
  const attacks = { lo: 0, hi: 0 };
  for (const { side, role, lo, hi } of men) {
    findSteps(side, role, lo, hi);
    add(attacks, found);
  }
  return attacks;
}

/** Whether each flight square can have a blocker of its own: a matching. */
function canFill(flights: readonly number[], blockers: readonly Man[]) {
  if (flights.length > blockers.length) return false;
  const posts = new Map<Man, number>();
  const fill = (flight: number, asked: Set<Man>): boolean =>
    blockers.some((man) => {
      if (asked.has(man) || !contains(man.lo, man.hi, flight)) return false;
      const post = posts.get(man);
      asked.add(man);
      if (post !== undefined && !fill(post, asked)) return false;
      posts.set(man, flight);
      return true;
    });
  return flights.every((flight) => fill(flight, new Set()));
}

function hasMatingSquare(men: readonly Man[], winner: number): boolean {
  const kingOf = (side: number) =>
    men.find((it) => it.role === KING && it.side === side)!;
  const armyOf = (side: number) =>
    men.filter((it) => it.role !== KING && it.side === side);
  const [king, hunter] = [kingOf(winner ^ 1), kingOf(winner)];
  const [blockers, army] = [armyOf(winner ^ 1), armyOf(winner)];
  // A man that never moves gives no new check: no king may step into its attack.
  const checks = attacksOf(army.filter(isMobile));
  const attacks = attacksOf(army);
  const stands = listSquares(hunter.lo, hunter.hi);

  return listSquares(king.lo & checks.lo, king.hi & checks.hi).some(
    (square) => {
      findSteps(winner, KING, bitLo(square), bitHi(square));
      const flights = listSquares(
        found.lo & king.lo & ~attacks.lo,
        found.hi & king.hi & ~attacks.hi,
      );
      const isNetFrom = (stand: number) =>
        distance(stand, square) === 2 &&
        canFill(
          flights.filter((it) => distance(it, stand) > 1),
          blockers,
        );
      return canFill(flights, blockers) || stands.some(isNetFrom);
    },
  );
}

/** The ranges know nothing of castling or en passant, so those rule it out. */
export function blockadeOf(
  core: Core,
  winner: number,
): BlockadeReason | undefined {
  if (core.rights !== 0 || core.skipped !== NOWHERE) return undefined;
  const men = rangesOf(core.bits, winner);
  if (!men || hasMatingSquare(men, winner)) return undefined;
  const pawns = men.filter(({ role }) => role === PAWN);
  const areLocked = pawns.every((it) => !it.isCapturable && !it.isPromotable);
  return pawns.length > 0 && areLocked ? 'blockade' : 'no-net';
}
