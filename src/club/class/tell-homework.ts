// What homework is called, and when it is for.
import say from '#words/homework';
import { titleOf } from '../../course/outline.ts';
import { tellTheme, themeCalled } from '../../exercise/puzzles/themes.ts';
import { titleOfSet } from '../../teach/tell.ts';
import { locale } from '../../words/language.ts';
import { daysFrom } from './due.ts';
import type { Material, Subject } from './homework.ts';

export function tellSubject(it: Subject | Material): string {
  if (it.kind === 'set') return titleOfSet('set' in it ? it.set : it);
  const theme = it.kind === 'puzzles' && themeCalled(it.id);
  return theme ? say('puzzles', { theme: tellTheme(theme.id) }) : titleOf(it);
}

const spell = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(locale() ?? 'en-GB', {
    ...parts,
    timeZone: 'UTC',
  });

/** With its year only if that is in doubt. */
export const tellDay = (day: string, today: string): string =>
  spell(day, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    ...(Math.abs(daysFrom(today, day)) > 180 && { year: 'numeric' }),
  });

/** For a pupil, who is never told that they are late. */
export function tellWhen(due: string, today: string): string {
  const days = daysFrom(today, due);
  if (days < 0) return say('still-open');
  if (days < 2) return say(days === 0 ? 'for-today' : 'by-tomorrow');
  const weekday = spell(due, { weekday: 'long' });
  if (days === 7) return say('by-next', { weekday });
  return say('by', { day: days < 7 ? weekday : tellDay(due, today) });
}
