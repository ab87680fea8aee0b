// The computer opponents. They are named as a plant grows, from a pip up.

export interface Rung {
  /** Stored with every game, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** An estimate, on Lichess's scale. */
  readonly rating: number;
  readonly style: string;
}

const human = (rating: number, name: string, style: string): Rung => ({
  id: `human-${rating}`,
  name,
  rating,
  style,
});

export const WEAKEST = human(
  200,
  'Pip',
  'Has just learnt the moves, and gives many pieces away.',
);

export const STOCKFISH: Rung = {
  id: 'stockfish',
  name: 'Stockfish',
  rating: 3000,
  style: 'A chess program at full strength. People do not beat it.',
};

/** Weakest first. */
export const LADDER: readonly Rung[] = [
  WEAKEST,
  human(400, 'Sprout', 'Loves to take things, but often forgets to look.'),
  human(
    600,
    'Clover',
    'Brings pieces out, and now and then leaves one behind.',
  ),
  human(800, 'Fern', 'Takes back when you take, but misses half of the mates.'),
  human(1000, 'Bramble', 'Spots most free pieces, but falls for tricks.'),
  human(1200, 'Hazel', 'Plays sensible moves. You will need a plan.'),
  human(1400, 'Rowan', 'Sometimes looks ahead, and punishes loose pieces.'),
  human(1600, 'Oak', 'Checks most moves first, and seldom gives a gift.'),
  STOCKFISH,
];

/** An unfinished game against an opponent that has left goes on with its heir. */
function heirOf(id: string): Rung | undefined {
  if (id === 'random') return WEAKEST;
  return id.startsWith('stockfish-skill-') ? STOCKFISH : undefined;
}

export const rungOf = (id: string): Rung | undefined =>
  LADDER.find((rung) => rung.id === id) ?? heirOf(id);

export const strengthOf = ({ rating }: Rung): string => `about ${rating}`;
