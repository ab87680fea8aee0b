// What an author wrote for a lesson or a step, from the catalogue of lessons.
import lessons from '#words/lessons';

/**
 * `say` teaches, in a sentence or two; `done` is said once it is solved, in
 * place of the judge's words; `hint` replaces that of the goal. A young learner
 * has `short`, `short-hint` and `short-done`, and `shown` while it plays itself.
 */
export type OwnWords = Readonly<Partial<Record<string, string>>>;

export const wordsUnder = (id = ''): OwnWords =>
  lessons.has(id) ? lessons(id) : {};
