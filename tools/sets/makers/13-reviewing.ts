// The slips that our opponents made in their own games.
import { makeFen } from 'adoube/rules';
import { leadIn } from '../../../src/analysis/tactics/material.ts';
import { matingMove } from '../../../src/analysis/tactics/mates.ts';
import {
  numbered,
  ordinarySteps,
  type Played,
  sanOf,
} from '../../../src/analysis/tactics/steps.ts';
import type { Fault } from '../../../src/coach/fault.ts';
import { isFault } from '../../../src/coach/moments.ts';
import { reviewGame } from '../../../src/coach/review.ts';
import { oneOf, pickFrom } from '../../../src/exercise/chance.ts';
import type { SlipCause } from '../../../src/exercise/goals/questions.ts';
import {
  causesOf,
  slipIn,
} from '../../../src/exercise/judges/questions/slip.ts';
import { along, type Make, type Maker, type Slot } from '../maker.ts';

async function isFaulted(step: Played, { analyst }: Slot) {
  const [review] = await reviewGame(analyst, [step]);
  return !!review && isFault(review);
}

/** A game from one of the learner's turns on, with more men the harder it is to be. */
function sequelIn({ game, color, level, random }: Slot) {
  const steps = game();
  const turns = steps.filter(
    ({ before }, ply) =>
      ply > 3 &&
      before.turn === color &&
      Math.abs(leadIn(before)) <= 2 &&
      Math.abs(before.board.pieces().length - along(level, 14, 30)) <= 3,
  );
  const turn = oneOf(turns, random);
  const at = turn ? steps.indexOf(turn) : steps.length;
  return { last: steps[at - 1], steps: steps.slice(at) };
}

/** One of two moves at first, and then of four. Late in the set it takes a trick to punish. */
const which: Make = async (slot) => {
  const moves = along(slot.level, 2, 4.4);
  const steps = sequelIn(slot).steps.slice(0, 2 * moves);
  const [first] = steps;
  if (!first || steps.length < 2 * moves) return undefined;
  const suspects = steps.filter((it) => it.piece.color === slot.color);
  const slip = suspects.find(slipIn);
  const isDeep = (slip && slipIn(slip)?.line.length) !== 1;
  if (!slip || isDeep !== slot.level > 0.75) return undefined;
  for (const step of suspects.slice(0, suspects.indexOf(slip) + 1))
    if ((await isFaulted(step, slot)) !== (step === slip)) return undefined;
  return {
    fen: makeFen(first.before),
    played: steps.map(sanOf).join(' '),
    goal: { kind: 'slip', asks: 'which', answer: numbered(slip) },
  };
};

/** Few games have a move that opens up the king, so any such move will do. */
const opensKing = ({ before }: Played) =>
  ordinarySteps(before).find(({ after }) => matingMove(after));

/** One move shows it: a checkmate, or a piece that is taken. */
const isPlain = ({ line: [move, more] }: Fault) =>
  move &&
  !more &&
  (move.after.isCheckmate() || (move.captured?.role ?? 'pawn') !== 'pawn');

/** A slip whose cause on the board is this one. A hasty one has any. */
const cause =
  (answer: SlipCause): Make =>
  async (slot) => {
    const isHasty = answer === 'haste';
    const { last, steps } = sequelIn(slot);
    const slip = answer === 'king' ? steps[0] && opensKing(steps[0]) : steps[0];
    const fault = slip && slipIn(slip);
    const [first] = fault && isPlain(fault) ? causesOf(fault, false) : [];
    if (!slip || !last || !first || !(isHasty || first === answer))
      return undefined;
    if (!(await isFaulted(slip, slot))) return undefined;
    const seconds = pickFrom(
      isHasty ? [1, 2] : [15, 20, 25, 30, 40],
      slot.random,
    );
    return {
      fen: makeFen(last.before),
      played: sanOf(last),
      goal: { kind: 'slip', asks: 'cause', move: sanOf(slip), seconds, answer },
    };
  };

export default {
  'finding-the-slip': { which: { make: which } },
  'naming-the-cause': {
    loose: { make: cause('loose') },
    capture: { make: cause('capture') },
    threat: { make: cause('threat') },
    king: { make: cause('king'), from: 0.15, share: 0.8 },
    haste: { make: cause('haste'), share: 0.5 },
  },
} satisfies Record<string, Maker>;
