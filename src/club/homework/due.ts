// A date that work is due by is a day of the calendar, the same in every time zone.
import type { Homework } from './homework.ts';

const DAY_MS = 86_400_000;
/** A teacher goes through work in the week after it was due. */
const DAYS_LATE = 7;
const DAYS_UNDATED = 28;

type Dated = Pick<Homework, 'due' | 'setAt'>;

const written = (ms: number) => new Date(ms).toISOString().slice(0, 10);

/** By the calendar on this device's wall. */
export const dayAt = (at: number): string =>
  written(at - new Date(at).getTimezoneOffset() * 60_000);

export const daysAfter = (day: string, days: number): string =>
  written(Date.parse(day) + days * DAY_MS);

export const daysFrom = (day: string, until: string): number =>
  (Date.parse(until) - Date.parse(day)) / DAY_MS;

/** The midnight that ends a day, in the time zone of whoever asks. */
export function endOfDay(day: string): number {
  const date = new Date(`${day}T00:00`);
  return date.setDate(date.getDate() + 1);
}

/** Lists fold it away. */
export const isPast = ({ due, setAt }: Dated, today: string): boolean =>
  daysFrom(due ?? dayAt(setAt), today) > (due ? DAYS_LATE : DAYS_UNDATED);

/** Work without a date comes last, in the order that it was set. */
export const soonestFirst = (a: Dated, b: Dated): number =>
  (a.due && b.due ? daysFrom(b.due, a.due) : Number(!a.due) - Number(!b.due)) ||
  a.setAt - b.setAt;
