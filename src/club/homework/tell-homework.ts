// What homework is called, and when it is for.
import say from '#words/homework';
import { titleOf } from '../../course/outline.ts';
import { tellTheme, themeCalled } from '../../exercise/puzzles/themes.ts';
import { titleOfSet } from '../../teach/tell.ts';
import { tellDate } from '../../words/dates.ts';
import { daysFrom } from './due.ts';
import type { Material, Subject } from './homework.ts';

export function tellSubject(it: Subject | Material): string {
  if (it.kind === 'set') return titleOfSet('set' in it ? it.set : it);
  const theme = it.kind === 'puzzles' && themeCalled(it.id);
  return theme ? say('puzzles', { theme: tellTheme(theme.id) }) : titleOf(it);
}

/** With its year only if that is in doubt. */
export const tellDay = (day: string, today: string): string =>
  tellDate(day, Math.abs(daysFrom(today, day)) > 180 ? 'full' : 'near');

/** For a pupil, who is never told that they are late. */
export function tellWhen(due: string, today: string): string {
  const days = daysFrom(today, due);
  if (days < 0) return say('still-open');
  if (days < 2) return say(days === 0 ? 'for-today' : 'by-tomorrow');
  const weekday = tellDate(due, 'weekday');
  if (days === 7) return say('by-next', { weekday });
  return say('by', { day: days < 7 ? weekday : tellDay(due, today) });
}
