import type { Entry } from './entries.ts';

export interface Search {
  readonly words: string;
  readonly kind: 'any' | Entry['kind'];
  readonly result: 'any' | 'won' | 'lost' | '1-0' | '0-1' | '1/2-1/2';
  readonly order: 'added' | 'newest' | 'oldest';
}

export const EVERYTHING: Search = {
  words: '',
  kind: 'any',
  result: 'any',
  order: 'added',
};

/** "Réti" is found by "reti". */
const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

const indexed = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  const { white, black, event, date, keywords } = entry.heading;
  const text =
    indexed.get(entry) ??
    folded([white, black, event, date, keywords].join(' '));
  indexed.set(entry, text);
  return text;
}

/** How a game went for the learner, if it was decided. */
export function outcomeOf({ you, heading: { result } }: Entry) {
  if (!you || (result !== '1-0' && result !== '0-1')) return undefined;
  return (result === '1-0') === (you === 'white') ? 'won' : 'lost';
}

/** A date that does not start with its year counts as unknown. */
function dayOf({ heading }: Entry): number {
  const [, year = 0, month = 0, day = 0] =
    /^(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?/.exec(heading.date) ?? [];
  return Number(year) * 10_000 + Number(month) * 100 + Number(day);
}

const lastAdded = (a: Entry, b: Entry) => b.addedAt - a.addedAt;

const ORDERS: Record<Search['order'], typeof lastAdded> = {
  added: lastAdded,
  newest: (a, b) => dayOf(b) - dayOf(a) || lastAdded(a, b),
  oldest: (a, b) => dayOf(a) - dayOf(b) || lastAdded(b, a),
};

export const ordered = (entries: readonly Entry[], order: Search['order']) =>
  entries.toSorted(ORDERS[order]);

export function matching(entries: readonly Entry[], search: Search): Entry[] {
  const words = folded(search.words).split(/[\s,]+/);
  return entries.filter((entry) => {
    const kinds = ['any', entry.kind, entry.record && 'played'];
    const results = ['any', entry.heading.result, outcomeOf(entry)];
    return (
      kinds.includes(search.kind) &&
      results.includes(search.result) &&
      words.every((word) => textOf(entry).includes(word))
    );
  });
}
