import { boardArena } from '../arena.ts';
import type { Exercise, Setup } from '../exercise.ts';
import { boardOf, colorIn } from '../setup.ts';
import { type PlayTask, sceneOf, type Task } from '../task.ts';
import { boardGoalTask } from './board-goals.ts';
import { boardQuestionTask } from './board-questions.ts';
import { collectTask } from './collect.ts';
import { gameGoalTask } from './game-goals.ts';
import { markingTask } from './marking.ts';
import { isProcedure, procedureTask } from './procedure/task-of.ts';
import { questionTask } from './questions.ts';
import { setUpTask } from './set-up.ts';
import { findSquareTask, nameSquareTask } from './squares.ts';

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
    default:
      return markingTask(exercise);
  }
}
