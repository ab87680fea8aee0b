import type { Exercise, Setup } from '../../exercise.ts';
import type { Task } from '../../task.ts';
import { claimTask } from './claims.ts';
import { clockSumTask, whoseClockTask } from './clocks.ts';
import { customTask } from './custom.ts';
import { mayDoTask, penaltyTask, touchedTask } from './duties.ts';
import type { Procedure } from './exercise.ts';
import { nameCauseTask } from './name-cause.ts';
import { readMoveTask, replayTask } from './reading.ts';
import { flagFallTask, isOverTask, writeResultTask } from './results.ts';
import { doBetterTask, findSlipTask } from './reviewing.ts';
import { writeMoveTask } from './writing.ts';

type Kind = Procedure['kind'];
type Maker<K extends Kind> = (it: Setup & Procedure & { kind: K }) => Task;

const MAKERS: { readonly [K in Kind]: Maker<K> } = {
  'read-move': readMoveTask,
  'write-move': writeMoveTask,
  replay: replayTask,
  'is-over': isOverTask,
  'write-result': writeResultTask,
  'flag-fall': flagFallTask,
  'may-claim': claimTask,
  'may-do': mayDoTask,
  touched: touchedTask,
  penalty: penaltyTask,
  'whose-clock': whoseClockTask,
  'clock-sum': clockSumTask,
  'find-slip': findSlipTask,
  'name-cause': nameCauseTask,
  'do-better': doBetterTask,
  custom: customTask,
};

export const isProcedure = (it: Exercise): it is Exercise & Procedure =>
  it.kind in MAKERS;

export const procedureTask = (exercise: Exercise & Procedure): Task =>
  (MAKERS[exercise.kind] as Maker<Kind>)(exercise);
