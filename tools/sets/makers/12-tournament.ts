// Draws, flags and touched pieces: what an arbiter would rule.
import {
  Board,
  type Color,
  isDead,
  opposite,
  type PlacedPiece,
  type Position,
  type Role,
  SQUARES,
} from 'adoube/rules';
import {
  ordinarySteps,
  type Played,
  sanOf,
  uciOf,
} from '../../../src/analysis/tactics/steps.ts';
import { oneOf, pickFrom } from '../../../src/exercise/chance.ts';
import type { Deed } from '../../../src/exercise/goals/questions.ts';
import { shuffled } from '../../seeded.ts';
import { balanceOf, type Fits } from '../asks.ts';
import { isCalm, theirs, yours } from '../boards.ts';
import { question } from '../goals.ts';
import { type Make, type Maker, type Slot, saying } from '../maker.ts';
import {
  type Ask,
  type Holds,
  inGames,
  positionOf,
  type Spot,
  scattered,
  shortFen,
  spotInGames,
  spotOf,
} from '../spots.ts';

type Armies = readonly (readonly [Role[], Role[]])[];

const isQuiet = (spot: Spot) =>
  !spot.position.isCheck() &&
  !ordinarySteps(spot.position).some((it) => it.captured) &&
  spot.position.legalMoves().length > 1;

const result =
  (answer: string): Ask =>
  (spot) =>
    question(spot, { kind: 'standing', asks: 'result' }, answer);

/** One of some pairs of armies, either way round. */
const few = (armies: Armies, answer: string, fits: Holds = () => true): Make =>
  scattered(
    (spot, slot) =>
      isQuiet(spot) && fits(spot, slot)
        ? result(answer)(spot, slot)
        : undefined,
    ({ random }) => {
      const [yours = [], theirs = []] = shuffled(
        pickFrom(armies, random),
        random,
      );
      return { yours, theirs };
    },
  );

const BISHOPS: Armies = [[['bishop'], ['bishop']]];

/** Locked pawns across the board, which may leave a door open. */
const wall =
  (answer: 'draw' | 'play-on'): Make =>
  (slot) => {
    const { random, color } = slot;
    const files = pickFrom(
      [
        [0, 2, 4, 6],
        [1, 3, 5, 7],
        [0, 3, 6],
        [1, 4, 7],
        [1, 4, 6],
        [1, 3, 6],
        [0, 2, 5],
        [2, 5, 7],
        [0, 3, 5],
        [0, 4, 6],
        [1, 5, 7],
      ],
      random,
    );
    const rank = pickFrom([2, 3, 4], random);
    const put = (side: Color, role: Role, index: number): PlacedPiece => ({
      color: side,
      role,
      square: SQUARES[index] ?? 'a1',
    });
    const board = Board.of([
      ...files.flatMap((file) => [
        put('white', 'pawn', 8 * rank + file),
        put('black', 'pawn', 8 * rank + 8 + file),
      ]),
      put('white', 'king', Math.floor(random() * 8 * rank)),
      put('black', 'king', 63 - Math.floor(random() * 8 * (6 - rank))),
    ]);
    const position = positionOf(board, color);
    if (!position || isDead(position) !== (answer === 'draw')) return undefined;
    const spot = spotOf(position);
    const goal =
      isQuiet(spot) &&
      question(spot, { kind: 'standing', asks: 'result' }, answer);
    return goal ? { ...spot.setup, goal } : undefined;
  };

const isIdle: Fits = (it) =>
  it.piece.role !== 'pawn' &&
  !it.captured &&
  !it.isCastling &&
  !it.after.isCheck() &&
  balanceOf(it) === 0;

const stepThat = (position: Position, fits: Fits, { random }: Slot) =>
  oneOf(ordinarySteps(position).filter(fits), random);

const undoes =
  ({ move }: Played): Fits =>
  (it) =>
    it.move.from === move.to && it.move.to === move.from && !it.captured;

/** A move each, and both back again. With `detours`, another trip in between. */
function roundTrip(
  position: Position,
  slot: Slot,
  detours = false,
): string[] | undefined {
  const own = stepThat(position, isIdle, slot);
  const other = own && stepThat(own.after, isIdle, slot);
  if (!own || !other) return undefined;
  const detour = detours ? roundTrip(other.after, slot) : [];
  const back = stepThat(other.after, undoes(own), slot);
  const last = back && stepThat(back.after, undoes(other), slot);
  if (!detour || !back || !last) return undefined;
  return [sanOf(own), sanOf(other), ...detour, sanOf(back), sanOf(last)];
}

/** Moves after which a position has come so many times. The harder, the less alike. */
function repeats(position: Position, times: number, slot: Slot) {
  const isHard = slot.level > 0.4 && times < 5;
  const first = roundTrip(position, slot, isHard && times === 2);
  const more = Array.from({ length: times - 2 }, () =>
    isHard ? (roundTrip(position, slot) ?? first) : first,
  );
  return first && [first, ...more].flatMap((it) => it ?? []);
}

const calmSpot = (slot: Slot, most: number) =>
  spotInGames(slot, {
    men: [6, most],
    holds: (spot) =>
      isCalm(spot) && yours(spot).length > 2 && !spot.position.castlingRooks[0],
  });

const repeating =
  (times: number, asks: 'claim' | 'result', answer: string): Make =>
  (slot) => {
    const position = calmSpot(slot, 20)?.position;
    const moves = position && repeats(position, times, slot);
    if (!position || !moves) return undefined;
    const setup = { fen: shortFen(position), played: moves.join(' ') };
    const asked =
      asks === 'claim'
        ? ({ kind: 'deed', asks } as const)
        : ({ kind: 'standing', asks } as const);
    const goal = question({ setup }, asked, answer);
    return goal && { ...setup, goal, words: `set_repeats-${asks}` };
  };

/** The learner's next move would bring the position back. */
const claimWithMove =
  (answer: 'yes' | 'no'): Make =>
  (slot) => {
    const position = calmSpot(
      { ...slot, color: opposite(slot.color) },
      20,
    )?.position;
    const moves = position && repeats(position, answer === 'yes' ? 3 : 2, slot);
    if (!position || !moves) return undefined;
    const setup = {
      fen: shortFen(position),
      played: moves.slice(0, -1).join(' '),
    };
    const goal = question(
      { setup },
      { kind: 'deed', asks: 'claim', move: moves.at(-1) },
      answer,
    );
    return goal && { ...setup, goal, words: 'set_claim-with-move' };
  };

/** So many moves each with no capture or pawn move, once their move is made. */
const counted =
  (
    moves: number,
    asks: 'claim' | 'result',
    answer: string,
    fits = isIdle,
  ): Make =>
  (slot) => {
    const position = calmSpot(
      { ...slot, color: opposite(slot.color) },
      12,
    )?.position;
    const step = position && stepThat(position, fits, slot);
    if (!step) return undefined;
    const fen = `${shortFen(step.before)} - - ${2 * moves - 1} ${moves + 40}`;
    const setup = { fen, played: sanOf(step) };
    const asked =
      asks === 'claim'
        ? ({ kind: 'deed', asks } as const)
        : ({ kind: 'standing', asks } as const);
    const goal = question({ setup }, asked, answer);
    const words = fits === isIdle ? `set_after-${moves}` : 'set_count-ended';
    return goal && { ...setup, goal, words };
  };

const isPawnStep: Fits = (it) =>
  it.piece.role === 'pawn' && !it.move.promotion && !it.after.isCheck();

/** The learner's flag falls. Each pair has their army, and then the other side's. */
const flag = (armies: Armies, isDraw: boolean): Make =>
  scattered(
    (spot) =>
      isQuiet(spot) && !isDead(spot.position)
        ? question(
            spot,
            { kind: 'standing', asks: 'flag' },
            isDraw ? 'draw' : opposite(spot.turn),
          )
        : undefined,
    ({ random }) => {
      const [yours, theirs] = pickFrom(armies, random);
      return { yours, theirs };
    },
  );

const STRONG: Role[][] = [
  ['queen'],
  ['rook'],
  ['pawn'],
  ['rook', 'pawn'],
  ['queen', 'rook'],
  ['pawn', 'pawn'],
  ['queen', 'knight', 'pawn'],
  ['rook', 'bishop'],
];
const versus = (own: Role[][], other: Role[][]): Armies =>
  own.flatMap((a) => other.map((b) => [a, b] as const));

const touch = (color: Color, { square }: PlacedPiece): Deed => ({
  type: 'touch',
  color,
  square,
});

/** A story of touching, in a calm position. */
const touching = (words: string, ask: Ask): Make =>
  saying(`set_${words}`, inGames(ask, { men: [8, 30], holds: isCalm }));

const isSensible: Fits = (it) =>
  balanceOf(it) >= 0 && !it.isCastling && !it.move.promotion;

/** The learner must move the piece, or take it. */
const mustPlay =
  (whose: 'own' | 'theirs'): Ask =>
  ({ position, turn }, slot) => {
    const step = stepThat(
      position,
      (it) =>
        isSensible(it) &&
        (whose === 'own' || it.captured?.square === it.move.to),
      slot,
    );
    const piece = whose === 'own' ? step?.piece : step?.captured;
    if (!step || !piece) return undefined;
    return {
      kind: 'deed',
      asks: 'touched',
      deeds: [touch(turn, piece)],
      solution: uciOf(step),
    };
  };

/** May another piece move, once one that `fits` has been touched? */
const mayMoveAnother =
  (
    answer: string,
    fits: (spot: Spot, piece: PlacedPiece) => unknown,
    adjusts = false,
  ): Ask =>
  (spot, slot) => {
    const { position, turn } = spot;
    const piece = oneOf(
      [...yours(spot), ...theirs(spot)].filter((it) => fits(spot, it)),
      slot.random,
    );
    const step = stepThat(
      position,
      (it) => isSensible(it) && it.move.from !== piece?.square && !it.captured,
      slot,
    );
    if (!piece || !step) return undefined;
    const deeds: Deed[] = [
      ...(adjusts ? [{ type: 'adjust', color: turn } as const] : []),
      touch(turn, piece),
    ];
    return question(
      spot,
      { kind: 'deed', asks: 'move', deeds, move: uciOf(step) },
      answer,
    );
  };

const canMove = ({ position }: Spot, { square }: PlacedPiece) =>
  position.legalMoves(square)[0];
const isStuck = (spot: Spot, piece: PlacedPiece) =>
  piece.color === spot.turn && !canMove(spot, piece);
const canBeTaken = ({ position, turn }: Spot, { square, color }: PlacedPiece) =>
  color !== turn && position.legalMoves().some(({ to }) => to === square);
const isOutOfReach = (spot: Spot, piece: PlacedPiece) =>
  piece.color !== spot.turn &&
  piece.role !== 'king' &&
  !canBeTaken(spot, piece);

export default {
  'automatic-draws': {
    dead: {
      make: few(
        [
          [['knight'], []],
          [['bishop'], []],
        ],
        'draw',
      ),
      to: 0.3,
      share: 2,
    },
    alive: {
      make: few(
        [
          [['pawn'], []],
          [['rook'], []],
          [['bishop', 'knight'], []],
          [['bishop'], ['pawn']],
        ],
        'play-on',
      ),
      to: 0.3,
      share: 2,
    },
    'same-colour': { make: few(BISHOPS, 'draw'), from: 0.5, share: 0.8 },
    barely: {
      make: few(
        [
          ...BISHOPS,
          [['knight'], ['knight']],
          [['knight', 'knight'], []],
          [['knight'], ['bishop']],
        ],
        'play-on',
      ),
      from: 0.5,
    },
    wall: { make: wall('draw'), from: 0.6 },
    door: { make: wall('play-on'), from: 0.6 },
    fifth: { make: repeating(5, 'result', 'draw'), from: 0.25, share: 0.8 },
    third: { make: repeating(3, 'result', 'play-on'), from: 0.25, share: 0.8 },
    '75': { make: counted(75, 'result', 'draw'), from: 0.15, to: 0.6 },
    '60': { make: counted(60, 'result', 'play-on'), from: 0.15, to: 0.6 },
  },
  'claiming-a-draw': {
    third: { make: repeating(3, 'claim', 'yes'), share: 2 },
    second: { make: repeating(2, 'claim', 'no'), share: 1.5 },
    '50': { make: counted(50, 'claim', 'yes'), to: 0.7 },
    '40': { make: counted(40, 'claim', 'no'), to: 0.4 },
    restarted: {
      make: counted(50, 'claim', 'no', isPawnStep),
      from: 0.35,
      share: 0.8,
    },
    coming: { make: claimWithMove('yes'), from: 0.6, share: 1.3 },
    'not-coming': { make: claimWithMove('no'), from: 0.6, share: 1.3 },
  },
  'flag-fall': {
    won: {
      make: flag(
        versus(STRONG, [['queen'], ['rook'], ['rook', 'pawn']]),
        false,
      ),
      to: 0.45,
    },
    bare: { make: flag(versus(STRONG, [[]]), true), to: 0.75, share: 1.3 },
    pawn: {
      make: flag(versus(STRONG, [['pawn']]), false),
      from: 0.25,
      to: 0.75,
    },
    helped: {
      make: flag(
        versus(
          [['pawn'], ['pawn', 'pawn'], ['knight', 'pawn']],
          [['knight'], ['bishop']],
        ),
        false,
      ),
      from: 0.6,
    },
    helpless: {
      make: flag(
        [
          [['queen'], ['knight']],
          [['queen'], ['bishop']],
          [['rook'], ['bishop']],
        ],
        true,
      ),
      from: 0.7,
    },
  },
  'touch-move': {
    own: { make: touching('touched-own', mustPlay('own')), to: 0.5 },
    theirs: {
      make: touching('touched-theirs', mustPlay('theirs')),
      from: 0.15,
    },
    bound: {
      make: touching('touched-another', mayMoveAnother('no', canMove)),
      share: 1.2,
    },
    adjusted: {
      make: touching('adjusted', mayMoveAnother('yes', canMove, true)),
      to: 0.6,
    },
    stuck: {
      make: touching('touched-another', mayMoveAnother('yes', isStuck)),
      from: 0.35,
    },
    takable: {
      make: touching('touched-another', mayMoveAnother('no', canBeTaken)),
      from: 0.5,
    },
    untakable: {
      make: touching('touched-another', mayMoveAnother('yes', isOutOfReach)),
      from: 0.6,
    },
  },
} satisfies Record<string, Maker>;
