// The limits that Article 3.9.2 sets on the side to move: checks and pins.
import { slidersAt, steppersAt } from './attacks.ts';
import {
  bitHi,
  bitLo,
  kingOf,
  occupiedHi,
  occupiedLo,
  type Placement,
  topBit,
} from './bitboard.ts';
import { BETWEEN } from './tables.ts';

/** What `findLimits` last found. */
export const limits = {
  king: 0,
  occupiedLo: 0,
  occupiedHi: 0,
  inCheck: false,
  /** Where a piece other than the king may land. */
  allowedLo: 0,
  allowedHi: 0,
  /** Pieces that stand alone between the king and an enemy slider. */
  pinnedLo: 0,
  pinnedHi: 0,
};

/** Two checks leave no square allowed, since their answers never overlap. */
function addCheck(checker: number): void {
  const path = (limits.king * 64 + checker) * 2;
  limits.inCheck = true;
  limits.allowedLo &= BETWEEN[path]! | bitLo(checker);
  limits.allowedHi &= BETWEEN[path + 1]! | bitHi(checker);
}

function addSlider(slider: number): void {
  const path = (limits.king * 64 + slider) * 2;
  const lo = BETWEEN[path]! & limits.occupiedLo;
  const hi = BETWEEN[path + 1]! & limits.occupiedHi;
  const either = lo | hi;
  if (!either) addCheck(slider);
  else if (!(either & (either - 1)) && !(lo & hi)) {
    limits.pinnedLo |= lo;
    limits.pinnedHi |= hi;
  }
}

export function findLimits(bits: Placement, side: number): void {
  const king = kingOf(bits, side);
  limits.king = king;
  limits.occupiedLo = occupiedLo(bits);
  limits.occupiedHi = occupiedHi(bits);
  limits.inCheck = false;
  limits.allowedLo = ~bits[side * 2]!;
  limits.allowedHi = ~bits[side * 2 + 1]!;
  limits.pinnedLo = 0;
  limits.pinnedHi = 0;
  for (let half = 0; half < 2; half++) {
    let steppers = steppersAt(bits, side ^ 1, king, half);
    while (steppers) {
      const bit = topBit(steppers);
      steppers ^= 1 << bit;
      addCheck(half * 32 + bit);
    }
    let sliders = slidersAt(bits, side ^ 1, king, half);
    while (sliders) {
      const bit = topBit(sliders);
      sliders ^= 1 << bit;
      addSlider(half * 32 + bit);
    }
  }
}
