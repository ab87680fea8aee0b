// Where a teacher is within one slide, and where a clicker's two keys lead.

/** `counts` are a poll's answers, and `tried` a homework's wrong ones. */
const PARTS = ['asked', 'counts', 'tried', 'answer'] as const;

type Part = (typeof PARTS)[number];

export interface Place {
  readonly part: Part;
  readonly index: number;
}

/** How many pictures each part has. */
export type Lengths = Readonly<Record<Part, number>>;

export const START: Place = { part: 'asked', index: 0 };
export const ANSWER: Place = { part: 'answer', index: 0 };

const placesIn = (lengths: Lengths): Place[] =>
  PARTS.flatMap((part) =>
    Array.from({ length: lengths[part] }, (_, index) => ({ part, index })),
  );

/** Nothing, past either end of the slide. */
export function stepFrom(
  { part, index }: Place,
  by: 1 | -1,
  lengths: Lengths,
): Place | undefined {
  const places = placesIn(lengths);
  const at = places.findLastIndex(
    (it) => it.part === part && it.index <= index,
  );
  return places[Math.max(0, at) + by];
}

/** Only asking for it may take this step. */
export const givesAway = (from: Place, to: Place | undefined): boolean =>
  to?.part === 'answer' && from.part !== 'answer';
