// Check, mate and stalemate, and how a game ends.
import { isDead, type Role } from 'adoube/rules';
import {
  between,
  stepsBetween,
} from '../../../src/analysis/tactics/geometry.ts';
import { matesInOne, matingMove } from '../../../src/analysis/tactics/mates.ts';
import { isSlider, pinsBy } from '../../../src/analysis/tactics/safety.ts';
import { ordinarySteps } from '../../../src/analysis/tactics/steps.ts';
import { pickFrom } from '../../../src/exercise/chance.ts';
import type { Way } from '../../../src/exercise/goals/moves.ts';
import { mateInOne } from '../asks.ts';
import { dangers, isUnhurried, theirs } from '../boards.ts';
import { oneMove, question, squares } from '../goals.ts';
import { along, type Make, type Maker } from '../maker.ts';
import {
  type Ask,
  type Holds,
  inGames,
  type Spot,
  scattered,
} from '../spots.ts';

const standing =
  (asks: 'check' | 'mate' | 'stalemate' | 'result', answer: string): Ask =>
  (spot) =>
    question(spot, { kind: 'standing', asks }, answer);

const kingOf = ({ board, turn }: Spot) => board.kingOf(turn) ?? 'a1';
const waysOut = ({ position }: Spot) => position.legalMoves().length;

const isInCheck: Holds = (spot) => spot.position.isCheck() && waysOut(spot) > 0;

/** A piece aims at the king through another, or a knight stands close by. */
const isNearlyCheck: Holds = (spot) => {
  const { board, position } = spot;
  const king = kingOf(spot);
  const isClose = theirs(spot).some((piece) => {
    if (!isSlider(piece))
      return piece.role === 'knight' && stepsBetween(piece.square, king) <= 2;
    const shields = between(piece.square, king).filter((it) =>
      board.pieceAt(it),
    );
    const opened = shields[0] && board.with(shields[0], undefined);
    return opened?.attacks(piece.square).includes(king);
  });
  return isClose && !position.isCheck() && waysOut(spot) > 0;
};

/** The harder, the fewer checks there are to find. */
const hasFewChecks: Holds = (spot, { level }) => {
  const checks = ordinarySteps(spot.position).filter((it) => it.givesCheck);
  return (
    checks[0] &&
    checks.length <= along(level, 3, 1) &&
    isUnhurried(spot) &&
    !dangers(spot)[0] &&
    (level > 0.3 || !checks.some((it) => it.captured))
  );
};

const hasHiddenCheck: Holds = (spot) => {
  const checks = ordinarySteps(spot.position).filter((it) => it.givesCheck);
  return (
    checks[0] &&
    checks.every(
      ({ after, landed }) => after.checkers()[0]?.square !== landed.square,
    ) &&
    !spot.position.isCheck() &&
    !matingMove(spot.position)
  );
};

const giveCheck: Ask = (spot) => oneMove(spot, [{ kind: 'check' }]);

const escapeBy =
  (way: Way): Ask =>
  (spot, slot) =>
    isInCheck(spot, slot)
      ? oneMove(
          spot,
          [{ kind: 'escape' }, { kind: 'way', way }],
          along(slot.level, 4, 1),
        )
      : undefined;

const anyEscape: Ask = (spot) => oneMove(spot, [{ kind: 'escape' }]);

const hasOneWayOut: Holds = (spot) =>
  spot.position.isCheck() && waysOut(spot) === 1;

const pinnedIn = ({ board, position }: Spot) =>
  pinsBy(board, position.turn === 'white' ? 'black' : 'white')
    .filter(({ behind }) => behind.role === 'king')
    .map(({ pinned }) => pinned);

const pinned =
  (count: number): Ask =>
  (spot) =>
    pinnedIn(spot).length === count && !spot.position.isCheck()
      ? question(spot, { kind: 'mark', asks: 'pinned' }, squares(count))
      : undefined;

/** It may still move, along the line of the pin. */
const pinnedMoves: Ask = (spot) => {
  const square = pinnedIn(spot).find(
    (it) =>
      spot.position.legalMoves(it.square).length <
      spot.board.reach(it.square).length,
  )?.square;
  if (!square || spot.position.isCheck()) return undefined;
  return question(spot, { kind: 'mark', asks: 'legal', square }, squares(1, 5));
};

/** A pinned piece looks as if it could take the attacker, or block. */
const hasPinnedHelper: Holds = (spot, slot) => {
  const [checker] = spot.position.checkers();
  if (!checker || !isInCheck(spot, slot) || waysOut(spot) > 3) return false;
  const line = [checker.square, ...between(checker.square, kingOf(spot))];
  return pinnedIn(spot).some(({ square }) =>
    spot.board.reach(square).some((it) => line.includes(it)),
  );
};

/** The harder, the more checks there are that do not mate. */
const hasMate: Holds = ({ position }, { level }) =>
  !position.isCheck() &&
  matingMove(position) &&
  matesInOne(position).length <= along(level, 2, 1) &&
  ordinarySteps(position).filter((it) => it.givesCheck).length >=
    along(level, 0, 3);

const isMate: Holds = ({ position }) => position.isCheckmate();

/** From the middle of the set on, the king itself cannot move. */
const isNearlyMate: Holds = (spot, slot) =>
  hasOneWayOut(spot, slot) &&
  (slot.level < 0.3 || spot.position.legalMoves(kingOf(spot)).length === 0);

const HUNTERS: Role[][][] = [
  [['queen']],
  [['queen'], ['rook', 'rook'], ['queen', 'knight'], ['queen', 'bishop']],
  [
    ['queen', 'pawn'],
    ['rook', 'bishop'],
    ['rook', 'knight'],
    ['queen', 'rook'],
  ],
  [
    ['rook', 'bishop', 'knight'],
    ['rook', 'rook', 'pawn'],
    ['queen', 'knight', 'pawn'],
  ],
];

/** A king that is hunted down. All the answers are looked for on like boards. */
const cornered = (holds: Holds, ask: Ask, most: Role[] = []): Make =>
  scattered(
    (spot, slot) => (holds(spot, slot) ? ask(spot, slot) : undefined),
    ({ level, random }) => ({
      theirs: pickFrom(HUNTERS[along(level, 0, 3)] ?? [], random),
      yours: level > 0.2 && random() < 0.7 ? most : [],
      locks: along(level, 0, 2),
    }),
  );

const isStalemate: Holds = ({ position }) => position.isStalemate();

const isNearlyStalemate: Holds = (spot, { level }) =>
  waysOut(spot) === 1 &&
  !spot.position.isCheck() &&
  (level < 0.4 || spot.position.legalMoves(kingOf(spot)).length === 0);

/** There is a mate, and a stalemate to fall into. */
const mateNotStalemate = scattered(
  (spot, slot) =>
    matingMove(spot.position) &&
    ordinarySteps(spot.position).some(({ after }) => after.isStalemate())
      ? mateInOne(spot, slot)
      : undefined,
  ({ level, random }) => ({
    yours: pickFrom(HUNTERS[along(level, 0, 2)] ?? [], random),
    locks: along(level, 0, 2),
  }),
);

/** Only a king and one man are left. */
const lastMan = (roles: Role[], answer: string): Make =>
  scattered(
    (spot, slot) =>
      waysOut(spot) > 1 &&
      !spot.position.isCheck() &&
      isDead(spot.position) === (answer === 'draw')
        ? standing('result', answer)(spot, slot)
        : undefined,
    ({ random }) => ({
      [pickFrom(['yours', 'theirs'], random)]: [pickFrom(roles, random)],
    }),
  );

const winner: Ask = (spot, slot) =>
  standing('result', spot.turn === 'white' ? 'black' : 'white')(spot, slot);

export default {
  check: {
    give: {
      make: inGames(giveCheck, { men: [3, 22], holds: hasFewChecks }),
      share: 2,
    },
    uncover: {
      make: inGames(giveCheck, { men: [4, 14], holds: hasHiddenCheck }),
      from: 0.7,
    },
    yes: {
      make: inGames(standing('check', 'yes'), {
        men: [3, 24],
        holds: isInCheck,
      }),
    },
    no: {
      make: inGames(standing('check', 'no'), {
        men: [4, 24],
        holds: isNearlyCheck,
      }),
    },
  },
  'out-of-check': {
    move: { make: inGames(escapeBy('move'), { men: [3, 22] }), to: 0.75 },
    capture: { make: inGames(escapeBy('capture'), { men: [4, 22] }), to: 0.75 },
    block: { make: inGames(escapeBy('block'), { men: [4, 22] }), to: 0.75 },
    only: {
      make: inGames(anyEscape, { men: [4, 24], holds: hasOneWayOut }),
      from: 0.4,
      share: 1.5,
    },
  },
  pins: {
    one: { make: inGames(pinned(1), { men: [5, 24] }), share: 1.5 },
    two: { make: inGames(pinned(2), { men: [6, 20] }), from: 0.45 },
    moves: { make: inGames(pinnedMoves, { men: [4, 20] }) },
    escape: {
      make: inGames(anyEscape, { men: [6, 18], holds: hasPinnedHelper }),
      from: 0.4,
      share: 0.7,
    },
  },
  checkmate: {
    give: {
      make: inGames(mateInOne, { men: [4, 16], holds: hasMate }),
      share: 2.5,
    },
    yes: {
      make: inGames(standing('mate', 'yes'), { men: [4, 20], holds: isMate }),
    },
    no: {
      make: inGames(standing('mate', 'no'), {
        men: [4, 20],
        holds: isNearlyMate,
      }),
    },
  },
  stalemate: {
    stalemate: {
      make: cornered(isStalemate, standing('stalemate', 'stalemate'), ['pawn']),
      share: 1.3,
    },
    checkmate: {
      make: cornered(isMate, standing('stalemate', 'checkmate'), ['pawn']),
    },
    neither: {
      make: cornered(isNearlyStalemate, standing('stalemate', 'neither'), [
        'pawn',
      ]),
      share: 1.3,
    },
    avoid: { make: mateNotStalemate, from: 0.15 },
  },
  'how-games-end': {
    won: { make: inGames(winner, { men: [4, 22], holds: isMate }), share: 2.5 },
    stalemate: {
      make: cornered(isStalemate, standing('result', 'draw'), ['pawn']),
      share: 1.5,
    },
    dead: { make: lastMan(['knight', 'bishop'], 'draw'), to: 0.5, share: 1.5 },
    alive: { make: lastMan(['pawn', 'rook'], 'play-on'), to: 0.4 },
    check: {
      make: inGames(standing('result', 'play-on'), {
        men: [4, 22],
        holds: isNearlyMate,
      }),
    },
    stuck: {
      make: cornered(isNearlyStalemate, standing('result', 'play-on'), [
        'pawn',
      ]),
      from: 0.4,
    },
  },
} satisfies Record<string, Maker>;
