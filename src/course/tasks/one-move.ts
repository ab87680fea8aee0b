import { type Game, type Move, type Ply, unwrap } from 'adoube/rules';
import { sketchAttacks } from '../../coach/finding.ts';
import { capitalised, the, your } from '../../coach/phrases.ts';
import type { Win } from '../../tactics/exchange.ts';
import type { Arena } from '../arena.ts';
import { type Feedback, type MoveTask, sceneOf, wrong } from '../task.ts';

export interface Goal {
  readonly ask: string;
  readonly hint: string;
  judge(after: Arena, move: Move): Feedback;
}

/** A goal in a lawful game, judged on the move as it was recorded. */
export interface Aim extends Omit<Goal, 'judge'> {
  judge(ply: Ply, after: Game, before: Game): Feedback;
}

/** Any move that meets the goal solves it, not only the author's. */
export function oneMoveTask(arena: Arena, goal: Goal): MoveTask {
  const meetsGoal = (move: Move) =>
    goal.judge(unwrap(arena.play(move)), move).outcome === 'right';
  return {
    mechanic: 'move',
    ask: goal.ask,
    hint: goal.hint,
    scene: sceneOf(arena),
    arena,
    stars: [],
    judge: (after, [move]) => move && goal.judge(after, move),
    solve: () => arena.moves().filter(meetsGoal).slice(0, 1),
  };
}

export function lost(headline: string, danger: Win): Feedback {
  const text = `${the(danger.attacker)} could take ${your(danger.victim)}, and you would lose more than you get back.`;
  return wrong(headline, capitalised(text), sketchAttacks([danger]));
}
