// A date, in the language of the words around it.
import { locale } from './language.ts';

const STYLES = {
  /** 8 Jan */
  brief: { day: 'numeric', month: 'short' },
  /** 8 January */
  day: { day: 'numeric', month: 'long' },
  /** Friday */
  weekday: { weekday: 'long' },
  /** Friday 8 January */
  near: { weekday: 'long', day: 'numeric', month: 'long' },
  /** Friday, 8 January 2027 */
  full: { dateStyle: 'full' },
  /** 8 January 2027 */
  long: { dateStyle: 'long' },
  /** 8 Jan 2027 */
  medium: { dateStyle: 'medium' },
  /** 8 Jan 2027, 14:05 */
  moment: { dateStyle: 'medium', timeStyle: 'short' },
} as const;

/** `when` is a time, or a day of the calendar such as 2027-01-08. */
export function tellDate(when: number | string, style: keyof typeof STYLES) {
  const date = new Date(typeof when === 'string' ? `${when}T12:00` : when);
  return date.toLocaleString(locale() ?? 'en-GB', STYLES[style]);
}
