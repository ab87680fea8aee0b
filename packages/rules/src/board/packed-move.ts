// A move in one integer: from, to, the role that moves, promotion, flags.
// Castling is the king moving to its own rook's square.

export const CASTLING = 1 << 18;
export const EN_PASSANT = 1 << 19;

/** No move packs to zero, since every move has a role. */
export const NO_MOVE = 0;

export const pack = (from: number, to: number, role: number): number =>
  from | (to << 6) | (role << 12);

export const promoting = (move: number, role: number): number =>
  move | (role << 15);

export const fromOf = (move: number): number => move & 63;
export const toOf = (move: number): number => (move >> 6) & 63;
export const moverOf = (move: number): number => (move >> 12) & 7;
export const promotionOf = (move: number): number => (move >> 15) & 7;
