// Apart, since it fetches the whole course.
import { taskOf } from '../../exercise/task-of.ts';
import { questionOf } from '../../teach/questions.ts';
import type { BorrowedItem } from '../../teach/set.ts';

export async function sceneOfBorrowed(item: BorrowedItem) {
  const question = await questionOf(item);
  if (!question) return undefined;
  const task = taskOf(question.exercise);
  const stars = task.mechanic === 'move' ? task.stars : task.scene.stars;
  return { ...task.scene, stars };
}
