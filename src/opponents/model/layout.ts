// Every feature has a number. Changing this file calls for new weights.

let total = 0;

/** A block of features, one for each combination of up to three values. */
function block(first: number, second = 1, third = 1) {
  const start = total;
  total += first * second * third;
  return (a: number, b = 0, c = 0): number =>
    start +
    (Math.min(a, first - 1) * second + Math.min(b, second - 1)) * third +
    Math.min(c, third - 1);
}

const MEN = 6;
/** A role, or none. */
const ROLES = 8;
/** Nothing, a pawn, two points, a piece, a rook, a queen. */
const SIZES = 6;

export const sizeOf = (points: number): number => {
  if (points < 4) return points;
  return points < 6 ? 4 : 5;
};

/** Of a move. Nearly all are crossed with the kind of man that makes it. */
export const MOVE = {
  from: block(MEN, 2, 64),
  to: block(MEN, 2, 64),
  victim: block(MEN, ROLES),
  castling: block(2),
  promotion: block(ROLES),
  /** By the number of replies; none is mate. */
  check: block(MEN, 5, 2),
  stalemate: block(1),
  /** By what it takes, and what it then stands to lose. */
  trade: block(MEN, SIZES, SIZES),
  escape: block(MEN, SIZES, SIZES),
  /** By the cheapest attacker and the number of defenders. */
  leaves: block(MEN, ROLES, 3),
  enters: block(MEN, ROLES, 3),
  ownRisk: block(SIZES, SIZES, 2),
  saved: block(4, 4),
  theirRisk: block(SIZES, SIZES, 2),
  threat: block(MEN, SIZES, 3),
  attacks: block(MEN, ROLES),
  pins: block(MEN, ROLES),
  allowsMate: block(2, 2),
  threatensMate: block(MEN, 2),
  shape: block(MEN, 8, 3),
  toTheirKing: block(MEN, 8, 3),
  toOwnKing: block(MEN, 8, 2),
  mobility: block(MEN, 6, 6),
  passedPawn: block(8, 2),
  takesLast: block(2, SIZES, 2),
  attacksLast: block(MEN, 2),
  fleesLast: block(MEN, SIZES),
  nearLast: block(MEN, 8),
  nearOwnLast: block(MEN, 8),
  goesBack: block(MEN, 2),
  followsUp: block(SIZES, 2, 2),
  /** A chance that was passed over last turn has often not been seen. */
  passedOver: block(3, SIZES, 2),
  passedOverBy: block(3, MEN, 2),
  mateMissed: block(2),
};

/** Of the position. They reach a move's score only through the hidden layer. */
export const SCENE = {
  phase: block(16),
  balance: block(13),
  moveNumber: block(12),
  ownKing: block(64),
  theirKing: block(64),
  lastSquare: block(64),
  lastMover: block(ROLES, ROLES),
  ownLastSquare: block(64),
  ownLastMover: block(ROLES),
  risks: block(SIZES, SIZES),
  inCheck: block(2, 2),
  /** Weighted by the rating, where every other feature counts once. */
  rating: block(1),
};

export const FEATURES = total;
