// Players as a teacher types or pastes them: one a line, perhaps with a rating.
import say from '#words/tournament';
import { linesOfList } from '../class/roster.ts';
import type { Entrant } from './tournament.ts';

export const LONGEST_ENTRY = 40;
const RATINGS = { least: 100, most: 3500 };

type Entry = Omit<Entrant, 'id'>;

/** In a cell of its own: a row's number, or a rating before its name. */
const FIRST_NUMBER = /^(\d+) ?[,;] ?(.*)/;
/** As in "Amy 1200", "Amy, 1,200", "Amy (1200)" or "Amy - 1200.0". */
const LAST_NUMBER = /^(.*?)([ ,;:(–-]+)(\d[,. ]\d{3}|\d+)(?:[.,]\d\d?)?\??\)?$/;
const EMPTY_CELLS = /^[ ,;]+|[ ,;]+(–|-|unrated)?[ ,;]*$/gi;
/** No name has a number of its own after a comma or a tab, nor a long one. */
const STRAY_NUMBER = /[,;] ?\d|\d{3}/;

const trimmed = (text: string) => text.replace(EMPTY_CELLS, '');

const joined = (cells: string) => cells.replace(/ ?;[ ;]*/g, ' ');

function entryOf(line: string): Entry {
  const row = trimmed(line.replaceAll('"', ''));
  const [, first = '', rest = row] = FIRST_NUMBER.exec(row) ?? [];
  const [, before = '', gap = '', last = ''] = LAST_NUMBER.exec(rest) ?? [];
  // "Amy 2" is a namesake, and "Amy 0" has no rating.
  const isRating = /^0$|.../.test(last) || /[,;]/.test(gap);
  const name = trimmed(isRating ? before : rest);
  const rating = Number(isRating ? last.replace(/\D/g, '') : first);
  // A row's number may be as high as 200.
  return rating > (isRating ? 0 : 200) ? { name, rating } : { name };
}

function faultIn({ name, rating = RATINGS.least }: Entry) {
  const fault = <Kind extends string>(kind: Kind) =>
    ({
      kind,
      name: joined(name),
      rating,
      longest: LONGEST_ENTRY,
      ...RATINGS,
    }) as const;
  if (!/\p{L}/u.test(name)) return fault('not-a-name');
  if (STRAY_NUMBER.test(name)) return fault('stray-column');
  if (/,.*,/.test(name)) return fault('several-names');
  if (name.length > LONGEST_ENTRY) return fault('name-too-long');
  if (rating < RATINGS.least || rating > RATINGS.most)
    return fault('not-a-rating');
  return undefined;
}

const wordsIn = (text: string): string[] =>
  text.toLowerCase().match(/\p{L}+/gu) ?? [];

const isHeadingWord = (word: string) =>
  say('list-headings').split(' ').includes(word);

/** Only its names' heading need be one that we know. */
function isHeadings(line: string): boolean {
  const isKnown = (words: string[]) =>
    words.length > 0 && words.every(isHeadingWord);
  const headsNames = (words: string[]) =>
    isKnown(words) &&
    say('name-headings')
      .split(' ')
      .includes(`${words.at(-1)}`);
  return (
    isKnown(wordsIn(line)) || line.split(';').map(wordsIn).some(headsNames)
  );
}

/** Such as "Class" or "Date of birth". */
const headsOtherThings = (heading = '') =>
  /\p{L}/u.test(heading) && !wordsIn(heading).some(isHeadingWord);

/** The lines below any headings, with only their names and ratings. */
function rowsIn(text: string): string[] {
  const lines = linesOfList(text.replaceAll('\t', ';')).filter(trimmed);
  // One line above the headings is a title.
  const top = lines.slice(0, 2).findIndex(isHeadings);
  const headings = lines[top]?.split(';') ?? [];
  return lines.slice(top + 1).map((line) =>
    line
      .split(';')
      .filter((_, i) => !headsOtherThings(headings[i]))
      .join(';'),
  );
}

/** While there is a fault, nobody is to be entered. */
export function readEntryList(text: string) {
  const rows = rowsIn(text)
    .map(entryOf)
    .filter(({ name, rating }) => name || rating);
  const entries = rows.map((it) => ({ ...it, name: joined(it.name) }));
  return { entries, fault: rows.map(faultIn).find(Boolean) };
}
