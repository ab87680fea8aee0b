import { boardArena } from '../arena.ts';
import type { Exercise, Setup } from '../exercise.ts';
import { boardOf, colorIn } from '../setup.ts';
import { type PlayTask, sceneOf, type Task } from '../task.ts';
import { betterMoveTask } from './better-move.ts';
import { boardGoalTask } from './board-goals.ts';
import { boardQuestionTask } from './board-questions.ts';
import { collectTask } from './collect.ts';
import { gameGoalTask } from './game-goals.ts';
import { verdictTask } from './is-safe.ts';
import { markingTask } from './marking.ts';
import { mateInTwoTask } from './mate-in-two.ts';
import { canCatchTask } from './pawn-race.ts';
import { playOutTask } from './play-out.ts';
import { isProcedure, procedureTask } from './procedure/task-of.ts';
import { questionTask } from './questions.ts';
import { safeMoveTask } from './safe-move.ts';
import { setUpTask } from './set-up.ts';
import { findSquareTask, nameSquareTask } from './squares.ts';
import { tacticTask } from './tactic.ts';
import { threatTask } from './threat.ts';

function smallGameTask(setup: Setup): PlayTask {
  const arena = boardArena(boardOf(setup), colorIn(setup), 'in-turn');
  const hint = 'Before each move, look at what the other side could take next.';
  return {
    mechanic: 'play',
    ask: 'Win this little game',
    hint,
    scene: sceneOf(arena),
    arena,
  };
}

export function taskOf(exercise: Exercise): Task {
  if (isProcedure(exercise)) return procedureTask(exercise);
  switch (exercise.kind) {
    case 'collect':
      return collectTask(exercise);
    case 'attack':
    case 'save':
    case 'win-points':
      return boardGoalTask(exercise);
    case 'check':
    case 'escape':
    case 'mate':
    case 'castle':
    case 'en-passant':
    case 'centre':
    case 'develop':
      return gameGoalTask(exercise);
    case 'is-check':
    case 'is-mate':
    case 'mate-or-stalemate':
    case 'result':
    case 'may-castle':
    case 'is-legal':
      return questionTask(exercise);
    case 'worth':
    case 'who-leads':
    case 'trade':
    case 'turn-board':
      return boardQuestionTask(exercise);
    case 'find-square':
      return findSquareTask(exercise);
    case 'name-square':
      return nameSquareTask(exercise);
    case 'set-up':
      return setUpTask(exercise);
    case 'small-game':
      return smallGameTask(exercise);
    case 'find-threat':
      return threatTask(exercise);
    case 'bait':
    case 'is-safe':
      return verdictTask(exercise);
    case 'better-move':
      return betterMoveTask(exercise);
    case 'defend':
    case 'improve':
    case 'pile-up':
      return safeMoveTask(exercise);
    case 'tactic':
      return tacticTask(exercise);
    case 'mate-in-two':
      return mateInTwoTask(exercise);
    case 'play-out':
      return playOutTask(exercise);
    case 'can-catch':
      return canCatchTask(exercise);
    default:
      return markingTask(exercise);
  }
}
