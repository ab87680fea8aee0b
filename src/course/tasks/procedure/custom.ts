// Manners and habits: the only questions whose reasons an author writes.
import { sketchOf } from '../../../coach/finding.ts';
import type { Setup } from '../../exercise.ts';
import { boardOf, colorIn, gameOf } from '../../setup.ts';
import { type ChooseTask, right, wrong } from '../../task.ts';
import type { Custom } from './exercise.ts';

export function customTask(exercise: Setup & Custom): ChooseTask {
  const { ask, options, answer, about, played } = exercise;
  return {
    mechanic: 'choose',
    ask,
    hint: 'Think about what would happen next, after each answer.',
    scene: {
      board: boardOf(exercise),
      orientation: colorIn(exercise),
      lastMove: played ? gameOf(exercise).plies.at(-1)?.move : undefined,
    },
    options: Object.keys(options),
    answer,
    judge(option) {
      const [reason = '', sketch] = [options[option], sketchOf(about)];
      return option === answer
        ? right('Right!', reason, sketch)
        : wrong('Not quite', reason, sketch);
    },
  };
}
