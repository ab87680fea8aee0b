// How a game is named in the list.
import type { Entry } from '../../archive/entries.ts';
import type { Heading } from '../../archive/saved-tree.ts';
import { outcomeOf } from '../../archive/search.ts';
import { counted, many } from '../../coach/phrases.ts';

export function titleOf({ white, black, event, opening }: Heading): string {
  if (white || black) return `${white || 'White'} – ${black || 'Black'}`;
  return event || opening || 'A position';
}

export const RESULT_WORDS = {
  '1-0': 'White won',
  '0-1': 'Black won',
  '1/2-1/2': 'Draw',
  '*': 'No result',
};

export function resultOf(entry: Entry): string {
  if (entry.kind === 'unfinished') return 'Unfinished';
  const outcome = outcomeOf(entry);
  return outcome ? `You ${outcome}` : RESULT_WORDS[entry.heading.result];
}

const DAY = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeZone: 'UTC',
});

function dayOf(date: string): string {
  const isWhole = /^\d{4}\.\d\d\.\d\d$/.test(date);
  const at = isWhole ? Date.parse(date.replaceAll('.', '-')) : Number.NaN;
  return Number.isNaN(at) ? date.replaceAll('.??', '') : DAY.format(at);
}

const KINDS = { imported: 'Imported', analysis: 'Analysis' };

export function detailsOf({ heading, kind, record, tree }: Entry): string {
  const { date, plies, event } = heading;
  const source = kind === 'imported' || kind === 'analysis' ? KINDS[kind] : '';
  return [
    dayOf(date),
    counted(Math.ceil(plies / 2), 'move'),
    !record && event !== titleOf(heading) && event,
    record && tree ? 'With your notes' : source,
  ]
    .filter(Boolean)
    .join(' · ');
}

export const games = (count: number): string => many(count, 'game');
