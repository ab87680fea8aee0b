// One move that meets a threat or follows a plan, and gives nothing away.
import type { Move, Position } from 'adoube/rules';
import { sketchOf } from '../../coach/finding.ts';
import { colorName, the } from '../../coach/phrases.ts';
import type { Reason } from '../../coach/reason.ts';
import type { Gain } from '../../tactics/gain.ts';
import { type Played, played } from '../../tactics/steps.ts';
import { type Arena, gameArena } from '../arena.ts';
import type { SafeMove, Setup } from '../exercise.ts';
import { gameOf, pieceIn, stepFrom } from '../setup.ts';
import { type Feedback, type MoveTask, otherWay, right } from '../task.ts';
import { oneMoveTask } from './one-move.ts';
import { pileUp } from './pile-up.ts';
import { PLANS, type Purpose } from './plans.ts';
import { reasonAgainst, refutedBy } from './refutation.ts';
import { threatOn } from './threat.ts';

/** A move that costs only a pawn, and stops something worse, is no mistake. */
function excuse(
  step: Played,
  reason: Reason,
  threat: Gain,
): Feedback | undefined {
  const isStopped = reason.line[0]?.to !== threat.line[0]?.to;
  if (reason.points !== 1 || threat.points === 1 || !isStopped)
    return undefined;
  const { words, sketch } = refutedBy(step, reason);
  return otherWay('That stops it, but costs a pawn', words.text, sketch);
}

function defence(position: Position): Purpose {
  const passed = position.pass();
  const threat = threatOn(passed);
  const [move] = threat?.line ?? [];
  if (!threat || !move) throw new Error('Nothing is threatened');
  const side = colorName(passed.turn);
  const prize = threat.points === Infinity ? 'give checkmate' : 'win points';
  const text = `${side} wanted to ${prize} with ${the(played(passed, move).piece)}, on ${move.to}. That no longer works.`;
  return {
    ask: 'Stop the threat',
    hint: `What would ${side} play next? You can move away, guard, block, or take.`,
    judge: () => right('Threat stopped!', text, sketchOf([move.to])),
    excuse: (step, reason) => excuse(step, reason, threat),
  };
}

function purposeOf(exercise: SafeMove, position: Position): Purpose {
  if (exercise.kind === 'improve') return PLANS[exercise.plan];
  if (exercise.kind === 'pile-up')
    return pileUp(pieceIn(position.board, exercise.square));
  return defence(position);
}

export function safeMoveTask(exercise: SafeMove & Setup): MoveTask {
  const game = gameOf(exercise);
  const purpose = purposeOf(exercise, game.position);
  function judge(_: Arena, move: Move) {
    const step = played(game.position, move);
    const reason = reasonAgainst(step);
    if (!reason) return purpose.judge(step);
    return purpose.excuse?.(step, reason) ?? refutedBy(step, reason);
  }
  const { from, to } = stepFrom(game.position, exercise.solution).move;
  const task = oneMoveTask(gameArena(game), { ...purpose, judge }, from + to);
  const sketch =
    exercise.kind === 'pile-up' ? sketchOf([exercise.square]) : undefined;
  return { ...task, scene: { ...task.scene, sketch } };
}
