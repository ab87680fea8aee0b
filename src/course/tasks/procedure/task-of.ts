import type { Exercise } from '../../exercise.ts';
import type { Task } from '../../task.ts';
import type { Procedure } from './exercise.ts';

export const isProcedure = (_: Exercise): _ is Exercise & Procedure => false;

export const procedureTask = (exercise: Exercise & Procedure): Task => exercise;
