// Apart, since it fetches the whole course.

import { firstSceneOf } from '../../exercise/task.ts';
import { taskOf } from '../../exercise/task-of.ts';
import { questionOf } from '../../teach/questions.ts';
import type { BorrowedItem } from '../../teach/set.ts';

export async function sceneOfBorrowed(item: BorrowedItem) {
  const question = await questionOf(item);
  return question && firstSceneOf(taskOf(question.exercise));
}
