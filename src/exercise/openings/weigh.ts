// Stockfish's view of a move, beside the one that was asked for.
import { type Played, played, sortOf } from '../../analysis/tactics/steps.ts';
import { type Analyst, chancesOf } from '../../coach/analyst.ts';
import { faultOf } from '../../coach/fault.ts';
import { lapseIn } from '../../coach/principles/principles.ts';
import { STALEMATES } from '../../coach/reason.ts';
import { MISTAKE, studied } from '../../coach/review.ts';
import { simplestLoss } from '../../coach/simplest.ts';
import type { Verdict } from '../task.ts';
import type { Idea } from './repertoire.ts';

const NODES = 50_000;

/** A fall in the mover's chances, of about half a pawn in a level game. */
const SLIGHT = 5;

/** As many plies as a beginner can follow. */
const LONGEST = 3;

export const UNWEIGHED = { kind: 'unchecked', outcome: 'other-way' } as const;

/** A quiet reply explains nothing, unless it chases the piece or saves its own. */
export function groundLost(step: Played, wanted: Played, reply: Played) {
  const isPlain =
    sortOf(reply) !== 'quiet' ||
    reply.move.from === wanted.captured?.square ||
    reply.after.board.attacks(reply.landed.square).includes(step.landed.square);
  return {
    kind: 'ground-lost',
    outcome: 'wrong',
    step,
    answer: isPlain ? reply : undefined,
    lapse: lapseIn(step, wanted),
    missed: sortOf(wanted),
  } as const;
}

export async function weigh(
  analyst: Analyst,
  step: Played,
  wanted: Played,
  idea?: Idea,
): Promise<Verdict> {
  const it = await studied(analyst, step, NODES);
  const { score } = await analyst.study(wanted.after, NODES);
  const fall = chancesOf(it.reply.score) - chancesOf(score);
  const missesMate = score === -Infinity && it.reply.score > score;
  const isWeaker = fall >= SLIGHT || missesMate;
  const loss = step.after.isStalemate()
    ? STALEMATES
    : isWeaker && (await simplestLoss(analyst, it, LONGEST));
  // A pawn does not account for a fall that is far greater.
  if (loss && (loss.points !== 1 || fall < 3 * MISTAKE)) {
    const fault = faultOf(step, loss);
    return { kind: 'try-punished', outcome: 'wrong', fault };
  }
  const [move] = it.reply.line;
  if (fall < MISTAKE || !move)
    return { kind: 'playable', outcome: 'other-way', isWeaker, idea };
  return groundLost(step, wanted, played(step.after, move));
}
