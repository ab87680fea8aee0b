// Lost games that can be saved. The rules prove the draw, and Stockfish that
// every other move loses.
import { startGame } from 'adoube/rules';
import {
  drawingMoves,
  isDrawForced,
} from '../../../src/analysis/tactics/forced-draw.ts';
import { matesIn } from '../../../src/analysis/tactics/forced-mate.ts';
import { leadIn } from '../../../src/analysis/tactics/material.ts';
import {
  ordinarySteps,
  type Played,
  playedLine,
  sanOf,
} from '../../../src/analysis/tactics/steps.ts';
import { pickFrom } from '../../../src/exercise/chance.ts';
import {
  DRAW_WAYS,
  drawLine,
  endingAfter,
  playedOn,
} from '../../../src/exercise/judges/moves/draw-line.ts';
import type { DrawWay } from '../../../src/exercise/judges/moves/facts.ts';
import { prizes } from '../boards.ts';
import { along, type Make, type Maker, type Slot } from '../maker.ts';
import { compose, type Pattern } from '../scenes.ts';
import type { Spot } from '../spots.ts';

/** The quickest draw, if one move alone starts it and it takes just so many. */
function savingLine(
  { position }: Spot,
  way: DrawWay,
  moves: readonly number[],
) {
  const [key, another] = ordinarySteps(position).filter(
    (it) => (way === 'dead' || it.givesCheck) && isDrawForced(it.after),
  );
  if (!key || another || matesIn(position, 4, 'checks')) return undefined;
  const game = startGame({ position });
  const next = playedOn(game, key.move);
  for (let count = 1; count <= Math.max(...moves); count++) {
    const rest = next.ending
      ? []
      : drawLine(next, position.turn, 2 * count - 1);
    if (!rest) continue;
    const line = [key.move, ...rest];
    const ending = endingAfter(game, line);
    const fits =
      moves.includes(count) && ending && DRAW_WAYS[ending.kind] === way;
    return fits ? playedLine(position, line) : undefined;
  }
  return undefined;
}

/** Each other way to draw makes the answer key longer. */
const sideLinesOf = (line: readonly Played[]) =>
  line
    .filter((_, i) => i > 0 && i % 2 === 0)
    .reduce((sum, it) => sum + drawingMoves(it.before).length - 1, 0);

/** In centipawns: whoever is this far behind has lost. */
const LOST = -250;

/** A short look at the two best moves, which spares most of the full checks. */
async function isOnlyDraw({ position }: Spot, { analyst }: Slot) {
  const effort = { nodes: 8000, lines: 2, isFresh: true };
  const [best, next] = await analyst.lines(position, effort);
  return best && Math.abs(best.score) < 50 && next && next.score < LOST;
}

type Shows = (line: readonly Played[]) => unknown;

interface Saving {
  readonly way: DrawWay;
  readonly moves: readonly number[];
  readonly board: (slot: Slot) => Spot | undefined;
  readonly shows?: Shows | undefined;
}

const saves =
  ({ way, moves, board, shows }: Saving): Make =>
  async (slot) => {
    const spot = board(slot);
    const line =
      spot && leadIn(spot.position) < 0 && savingLine(spot, way, moves);
    if (!line || (shows && !shows(line))) return undefined;
    if (sideLinesOf(line) > 1 || !(await isOnlyDraw(spot, slot)))
      return undefined;
    const solution = line.map(sanOf).join(' ');
    return { ...spot.setup, goal: { kind: 'force-draw', solution } };
  };

// Perpetual check

const checking =
  (patterns: readonly Pattern[]) =>
  (slot: Slot): Spot | undefined => {
    const pattern = pickFrom(patterns, slot.random);
    const scene = { pattern, men: along(slot.level, 10, 20), lead: -7 };
    const spot = compose(scene, slot.color, slot);
    const isLost = spot && leadIn(spot.position) <= -4 && !prizes(spot)[0];
    return isLost ? spot : undefined;
  };

const AIRY_KINGS = [
  'k:g8,h7 p:g7 _:f7 _:g6 _:h6 _:f8 Q>e8,h5',
  'k:g8 r:f8 p:f7 p:h7 _:g6 _:g7 _:f6 Q>g5,g4',
  'k:h8 r:f8 p:f7 _:g7 _:h7 _:g6 Q>h6,h5,f6',
  'k:g8,h8 r:f8 _:g7 _:h7 _:f7 Q>g6,h6',
  'k:h7 p:g7 p:h6 _:g6 _:g8 Q>f5,e4,d3',
  'k:g7 p:g6 p:h7 _:f7 Q>e7,d7',
];

const SMALL_TEAMS = [
  'k:f8 R:a7,b7,c7,d7 _:f7 _:g7 _:e7 N>h7,e6',
  'k:h8 p:g7 p:h7 bn:f8 B>g8 N>f7',
  'k:g8,f8 R:a7,b7,c7 _:f7 _:g7 R>g7,f7',
  'k:g8 r:f8 p:f7 B:f6,e5 _:g7 _:h7 R>g1,g3,g7',
  'k:g8 r:f8 p:f7 p:h7 B>h6 _:g7 Q>g4,g5',
];

const SHELTERED_KINGS = [
  'k:g8 r:f8 p:f7 p:g7 p:h7 R>g7 Q>g5,g4',
  'k:h8 r:f8 p:f7 p:g7 p:h7 R>h7 Q>h5,h4',
  'k:g8 r:f8 p:f7 p:g6 p:h7 R>g6 Q>g6',
  'k:g8 r:f8 p:f7 p:g7 p:h7 N>f6 Q>g4,g5',
  'k:g8 p:g7 p:h7 B>h7 Q>h5',
];

const isGift = ([, reply]: readonly Played[]) => reply?.captured;

// Stalemate

/** A king with no move, and what keeps it so. */
const CAGES = [
  'K:h1 q:f2,g3',
  'K:h1 P:h2 p:h3 qr>g1',
  'K:h1 p:h2 k:h3,g3 rb:*',
  'K:h1 p:h3 r:g2 ?q:*',
  'K:h1 r:a2,b2,c2,d2 n:f3,h3',
  'K:h1 P:g2 p:g3 b>g1 rq:*',
  'K:h4 P:h3 q:g2,g6 ?p:g6',
  'K:h3 P:h4 p:h5 q:g1,f2 ?r:*',
  'K:h5 P:h4 p:h6 q:g3,g2',
  'K:h1 k:g3,h3 r:g2,f2 ?b:* ?p:f3',
];

const LOCKS = ['P:a4 p:a5', 'P:b3 p:b4', 'P:c5 p:c6', 'P:d4 p:d5', 'P:e5 p:e6'];

const HOMES = ['k:g8,h8,h7 ?p:g7 ?p:f7 ?p:h6', 'k:b8,a8,a7 ?p:b7 ?p:a6', 'k:*'];

const caged =
  (spares: readonly string[]) =>
  (slot: Slot): Spot | undefined => {
    const { random, level, color } = slot;
    const cage = pickFrom(CAGES, random);
    const locks = LOCKS.filter(() => random() < 0.1 + level / 4);
    const home = cage.includes('k:') ? [] : [pickFrom(HOMES, random)];
    const words = [cage, ...locks, ...home, pickFrom(spares, random)];
    const spot = compose({ pattern: words.join(' ') }, color, slot);
    if (!spot || prizes(spot)[0]) return undefined;
    const isStuck = ordinarySteps(spot.position).every(
      ({ piece }) => piece.role !== 'king' && piece.role !== 'pawn',
    );
    return isStuck ? spot : undefined;
  };

// Trading down

const FAR = 'a2,b2,c2,d2,a3,b3,c3,d3,e3,f3,g3,h3,c4,d4,e4,f4';

const LAST_PAWN = `NB:* p:${FAR} nb:*`;

const scattered =
  (armies: readonly Pattern[]) =>
  (slot: Slot): Spot | undefined => {
    const pattern = `K:* k:* ${pickFrom(armies, slot.random)}`;
    return compose({ pattern }, slot.color, slot);
  };

/** Nothing is given away just to end the game. */
const endsInATrade = (line: readonly Played[]) =>
  line.findLast((_, i) => i % 2 === 0)?.captured;

const isTrick: Shows = (line) => !line[0]?.captured && endsInATrade(line);

const perpetual = (patterns: Pattern[], moves: number[], shows?: Shows) =>
  saves({ way: 'perpetual', moves, board: checking(patterns), shows });

const stalemate = (spares: Pattern[], moves: number[]) =>
  saves({ way: 'stalemate', moves, board: caged(spares) });

const trade = (armies: Pattern[], moves: number[], shows: Shows) =>
  saves({ way: 'dead', moves, board: scattered(armies), shows });

export default {
  'perpetual-check': {
    queen: { make: perpetual(AIRY_KINGS, [4, 5]), share: 2 },
    team: { make: perpetual(SMALL_TEAMS, [4, 5]), from: 0.2 },
    gift: {
      make: perpetual(SHELTERED_KINGS, [5, 6, 7], isGift),
      from: 0.75,
      share: 3,
    },
  },
  'stalemate-tricks': {
    'one gift': { make: stalemate(['R:*', 'RQ:*'], [1]), to: 0.8 },
    'two moves': {
      make: stalemate(['R:*', 'R:* RNB:* qr:*', 'Q:* R:* r:*'], [2]),
      from: 0.6,
    },
  },
  'trading-down': {
    take: {
      make: trade([LAST_PAWN, 'NBR:* q:* nb:*', 'NB:* r:* nb:*'], [1], isGift),
      to: 0.4,
    },
    'fork or pin': {
      make: trade(['NBR:* q:* ?nb:*', 'NB:* r:* nb:*'], [2], isTrick),
      from: 0.25,
      to: 0.85,
    },
    'catch the pawn': {
      make: trade([LAST_PAWN, `NB:* p:${FAR}`], [2, 3], endsInATrade),
      from: 0.6,
    },
  },
} satisfies Record<string, Maker>;
