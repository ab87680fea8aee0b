// Questions that the sets of several stages ask.
import { tradeBalance } from '../../src/analysis/tactics/exchange.ts';
import { mateLine } from '../../src/analysis/tactics/forced-mate.ts';
import { matingMove } from '../../src/analysis/tactics/mates.ts';
import {
  ordinarySteps,
  type Played,
  playedLine,
  sanOf,
} from '../../src/analysis/tactics/steps.ts';
import { lapseIn, principleOf } from '../../src/coach/principles/principles.ts';
import type { Part } from '../../src/exercise/goals/moves.ts';
import { reasonAgainst } from '../../src/exercise/judges/moves/refutation.ts';
import { threatOn } from '../../src/exercise/judges/moves/threats.ts';
import { shuffled } from '../seeded.ts';
import { isCalm, isEven, prizes, theirs } from './boards.ts';
import { goodAmong, goodMove, oneMove, question, squares } from './goals.ts';
import type { Slot } from './maker.ts';
import type { Ask, Spot } from './spots.ts';

export const mateInOne: Ask = (spot) =>
  matingMove(spot.position) && oneMove(spot, [{ kind: 'mate' }]);

export const mateInTwo: Ask = ({ position }) => {
  const line = playedLine(position, mateLine(position, 2));
  if (line.length !== 3) return undefined;
  return { kind: 'forced-mate', solution: line.map(sanOf).join(' ') };
};

export const whenCalm =
  (...must: Part[]): Ask =>
  (spot, slot) =>
    isCalm(spot) ? goodMove(spot, must, slot) : undefined;

/** Each pawn that can go to the centre is a new one there, and takes nothing. */
export const pawnToCentre =
  (...must: Part[]): Ask =>
  (spot, slot) =>
    ordinarySteps(spot.position)
      .filter((it) => it.piece.role === 'pawn' && /[de][45]/.test(it.move.to))
      .every((it) => !it.captured && !/[de][45]/.test(it.move.from))
      ? whenCalm(...must)(spot, slot)
      : undefined;

export const castleNow: Ask = (spot, slot) =>
  ordinarySteps(spot.position).some((it) => it.isCastling)
    ? whenCalm({ kind: 'castle' })(spot, slot)
    : undefined;

/** Their queen is out too early, and a knight can gain time on it. */
export const chaseTheQueen: Ask = (spot, slot) => {
  const queen = theirs(spot).find(
    (it) => it.role === 'queen' && /[3-6]/.test(it.square),
  );
  if (!queen || !isEven(spot, 1) || prizes(spot)[0]) return undefined;
  const aim = { kind: 'attack', square: queen.square } as const;
  return goodMove(
    spot,
    [{ kind: 'safe' }, aim, { kind: 'by', role: 'knight' }],
    slot,
  );
};

/** The threat is real, and was not there before their last move. */
function isNewThreat({ position, last }: Spot): boolean {
  const points = threatOn(position.pass())?.points ?? 0;
  return points > 1 && !!last && (threatOn(last.before)?.points ?? 0) < points;
}

export const findThreat: Ask = (spot) =>
  isNewThreat(spot)
    ? question(spot, { kind: 'mark', asks: 'threat' }, squares(1))
    : undefined;

/** In centipawns: a defence that leaves the learner lost teaches nothing. */
const HOPELESS = -250;

/** A check may only put the threat off, so it is never the move that is shown. */
export const stopThreat: Ask = async (spot, slot) => {
  if (!isNewThreat(spot)) return undefined;
  const { score } = await slot.analyst.assess(spot.position, 4000, true);
  if (score < HOPELESS) return undefined;
  const goal = await goodMove(spot, [{ kind: 'stop-threat' }], slot);
  return goal?.kind === 'move' && goal.solution.endsWith('+')
    ? undefined
    : goal;
};

export type Fits = (step: Played) => unknown;

export const stepsThat = ({ position }: Spot, fits: Fits) =>
  ordinarySteps(position).filter(fits);

/** What the move wins or loses on its own square. */
export const balanceOf = ({ before, move }: Played) =>
  tradeBalance(before.board, move);

/** Stockfish's choice among the moves that fit, if it is a good one. */
async function goodStep(spot: Spot, fits: Fits, slot: Slot) {
  const steps = stepsThat(spot, fits).filter((it) => !reasonAgainst(it));
  const move = await goodAmong(
    spot,
    steps.map((it) => it.move),
    slot,
  );
  return move && playedLine(spot.position, [move])[0];
}

/** It costs more than a pawn, or the game. */
const isCostly = (step: Played) => (reasonAgainst(step)?.points ?? 1) !== 1;

/** Is a move that fits safe? */
export const weigh =
  (asks: 'safe' | 'bait', answer: 'safe' | 'unsafe', fits: Fits): Ask =>
  async (spot, slot) => {
    const step =
      answer === 'safe'
        ? await goodStep(spot, fits, slot)
        : shuffled(stepsThat(spot, fits), slot.random)
            .slice(0, 8)
            .find(isCostly);
    return (
      step && question(spot, { kind: 'weigh', asks, move: sanOf(step) }, answer)
    );
  };

/** A good move that follows a principle, beside a safe one with such a lapse. */
export const better =
  (principle: RegExp, lapse: RegExp, fits: Fits = () => true): Ask =>
  async (spot, slot) => {
    if (!isCalm(spot)) return undefined;
    const follows = (it: Played) =>
      !it.captured && !it.givesCheck && principle.test(principleOf(it) ?? '');
    const rivalsOf = (good: Played) =>
      stepsThat(spot, fits).filter(
        (it) => lapse.test(lapseIn(it, good)?.kind ?? '') && !lapseIn(good, it),
      );
    const good = await goodStep(
      spot,
      (it) => follows(it) && rivalsOf(it)[0],
      slot,
    );
    const rivals = shuffled(good ? rivalsOf(good) : [], slot.random);
    const worse = rivals.find((it) => !reasonAgainst(it));
    if (!good || !worse) return undefined;
    const [a, b] = [sanOf(good), sanOf(worse)];
    const moves: [string, string] = slot.random() < 0.5 ? [a, b] : [b, a];
    return question(spot, { kind: 'weigh', asks: 'better', moves }, a);
  };
