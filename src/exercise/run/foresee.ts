// Where a run can be seen to lead, before the learner has done anything.
import { type Action, reduce } from './reduce.ts';
import { type Run, rungsOf } from './run.ts';

/** What solves it, with the other side's moves among the learner's. */
function solutionOf({ task }: Run): Action[] {
  switch (task.mechanic) {
    case 'move':
      return task
        .solve(task.situation, [])
        .map((move) => ({ type: 'move', move }));
    case 'place':
      return task.answer.map((piece) => ({ type: 'place', piece }));
    case 'play':
      return [];
    default:
      return [{ type: 'answer', answer: [task.answer].flat().join(' ') }];
  }
}

/** The question, each hint, each option, and the solution move by move. */
export function foreseenRuns(fresh: Run): Run[] {
  const { task } = fresh;
  const hinted = (run: Run) =>
    Array.from({ length: rungsOf(run) }, (_, i) =>
      reduce(run, { type: 'hint', rung: i + 1 }),
    );
  const runs = [fresh, ...hinted(fresh)];
  if (task.mechanic === 'choose') {
    for (const answer of task.options)
      runs.push(reduce(fresh, { type: 'answer', answer }));
    return [...new Set(runs)];
  }
  let run = fresh;
  for (const action of solutionOf(fresh)) {
    run = reduce(run, run.due ? { type: 'reply' } : action);
    if (run.reply) runs.push(run, ...hinted(run));
  }
  return [...new Set([...runs, run])];
}
