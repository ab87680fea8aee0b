// Players as a teacher types or pastes them: one a line, perhaps with a rating.
import say from '#words/tournament';
import { linesOfList, tidyPupilName } from '../class/roster.ts';
import type { Entrant } from './tournament.ts';

export const LONGEST_ENTRY = 40;
const RATINGS = { least: 100, most: 3500 };

type Entry = Omit<Entrant, 'id'>;

/** A spreadsheet's row number, in a cell of its own. */
const ROW_NUMBER = /^\s*\d+\s*[,;]/;
/** As in "Amy 1200", "Amy, 1,200", "Amy (1200)" or "Amy - 1200.0". */
const LAST_NUMBER =
  /^(.*?)([\s,;:(–-]+)(\d{1,2}[,. ]\d{3}|\d+)(?:[.,]\d\d?)?\??\)?$/;
const EDGES = /^[\s,;]+|[\s,;]+$|[\s,;]+[–-]$/g;

function entryOf(line: string): Entry {
  const bare = line.replaceAll('"', '').replace(EDGES, '');
  const [, before = '', gap = '', digits = ''] = LAST_NUMBER.exec(bare) ?? [];
  // "Amy 2" is a namesake, and "Amy 0" has no rating.
  const isRating = /^0$|.../.test(digits) || /[,;]/.test(gap);
  const words = isRating ? before : bare;
  const name = tidyPupilName(words.replace(EDGES, '').replace(/ ?; ?/g, ' '));
  const rating = isRating && Number(digits.replace(/\D/g, ''));
  return rating ? { name, rating } : { name };
}

function faultIn({ name, rating = RATINGS.least }: Entry) {
  if (!/\p{L}/u.test(name)) return { kind: 'not-a-name', name } as const;
  if (name.length > LONGEST_ENTRY)
    return { kind: 'name-too-long', name, most: LONGEST_ENTRY } as const;
  if (rating < RATINGS.least || rating > RATINGS.most)
    return { kind: 'not-a-rating', name, rating, ...RATINGS } as const;
  return undefined;
}

function isHeading({ name }: Entry): boolean {
  const headings = say('list-headings').split(' ');
  const words = name.toLowerCase().match(/\p{L}+/gu);
  return !!words?.every((it) => headings.includes(it));
}

/** While there is a fault, nobody is to be entered. */
export function readEntryList(text: string) {
  const rows = linesOfList(text.replaceAll('\t', ';'))
    .map((line) => entryOf(line.replace(ROW_NUMBER, '')))
    .filter(({ name, rating }) => name || rating);
  // Whatever stands above the headings is a title.
  const entries = rows.slice(rows.slice(0, 3).findLastIndex(isHeading) + 1);
  return { entries, fault: entries.map(faultIn).find(Boolean) };
}
