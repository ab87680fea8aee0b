import { cardsOf, dayOf } from '../../course/practice/cards.ts';
import type { Mistake } from '../../course/practice/mistake.ts';
import type { Schedule } from '../../course/practice/schedule.ts';
import { loadMistakes } from '../storage/mistakes.ts';
import { attempts, attemptsLoaded } from '../storage/practice.ts';

const EMPTY = { due: [], doneToday: 0, hasMoreTomorrow: false, total: 0 };

/** The scheduler is fetched only for someone who has something to schedule. */
export async function loadSchedule(
  known?: readonly Mistake[],
): Promise<Schedule> {
  const mistakes = known ?? (await loadMistakes());
  await attemptsLoaded;
  if (cardsOf(mistakes, attempts.get()).length === 0) return EMPTY;
  const { scheduleOf } = await import('../../course/practice/schedule.ts');
  return scheduleOf(mistakes, attempts.get(), dayOf(Date.now()));
}
