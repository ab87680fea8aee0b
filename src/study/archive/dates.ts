// A game's date: as PGN has it, as the list shows it, and as people type it.
import { locale } from '../../words/language.ts';

/** A part that is unknown, or that a search leaves open, is 0. */
export interface Day {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

/** A date that does not start with its year counts as unknown. */
export function dayIn(date: string): Day {
  const [, year = 0, month = 0, day = 0] =
    /^(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?/.exec(date) ?? [];
  return { year: Number(year), month: Number(month), day: Number(day) };
}

let shown: Intl.DateTimeFormat | undefined;

export function shownDate(date: string): string {
  shown ??= new Intl.DateTimeFormat(locale(), {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
  const isWhole = /^\d{4}\.\d\d\.\d\d$/.test(date);
  const at = isWhole ? Date.parse(date.replaceAll('.', '-')) : Number.NaN;
  return Number.isNaN(at) ? date.replaceAll('.??', '') : shown.format(at);
}

/** Each month's names, in English and in the reader's own language. */
export function monthNames(): string[][] {
  const formats = ['en', locale()].map(
    (language) =>
      new Intl.DateTimeFormat(language, { month: 'long', calendar: 'gregory' }),
  );
  return Array.from({ length: 12 }, (_, month) =>
    formats.map((it) => it.format(new Date(2000, month, 15))),
  );
}

/** What "2024-03-14", "14.3.24" or "3/14" may mean. "1/2/2024" is two days. */
export function daysInFigures(word: string): Day[] {
  if (!/^\d{1,4}([-./]\d{1,4}){1,2}\.?$/.test(word)) return [];
  const [first = 0, second = 0, third = 0] = word.split(/\D/).map(Number);
  if (first > 999) return [{ year: first, month: second, day: third }];
  if (second > 999) return [{ year: second, month: first, day: 0 }];
  if (!first || !second) return [];
  const years = third && third < 100 ? [1900 + third, 2000 + third] : [third];
  return years.flatMap((year) => [
    { year, month: first, day: second },
    { year, month: second, day: first },
  ]);
}

export const isOn = (asked: Day, known: Day): boolean =>
  (!asked.year || asked.year === known.year) &&
  (!asked.month || asked.month === known.month) &&
  (!asked.day || asked.day === known.day);

/** The players' own date and time of day, in PGN's form. */
export function dateAndTime(at: number): { Date: string; Time: string } {
  const offsetMs = new Date(at).getTimezoneOffset() * 60_000;
  const local = new Date(at - offsetMs).toISOString();
  return {
    Date: local.slice(0, 10).replaceAll('-', '.'),
    Time: local.slice(11, 19),
  };
}
