// The tie-breaks that are sums. Articles are those of FIDE's Play-Off and
// Tie-Break Regulations (C.07), in force from 1 March 2026.
import { type Entry, pointsOn, type Scorecard } from './scorecard.ts';
import { isSwiss, type Settings } from './tournament.ts';

const SWISS = [
  'direct-encounter',
  'buchholz-cut',
  'buchholz',
  'sonneborn-berger',
  'wins',
] as const;

export type TieBreak = (typeof SWISS)[number];
export type Summed = Exclude<TieBreak, 'direct-encounter'>;

/** In the order that they are tried. 8 forbids Buchholz in an all-play-all. */
export const tieBreaksOf = (settings: Settings): readonly TieBreak[] =>
  SWISS.filter((it) => isSwiss(settings) || !it.startsWith('buchholz'));

/** The points that a round's opponent is taken to have, and whose they are. */
export interface Strength {
  readonly kind: 'opponent' | 'dummy-own' | 'dummy-opponent' | 'dummy-draws';
  readonly points: number;
  /** So many of them stand for rounds that the opponent missed. */
  readonly added?: number;
}

/** What one round adds to a tie-break. */
export interface Addend {
  readonly round: number;
  readonly entry: Entry;
  readonly strength: Strength;
  readonly amount: number;
  /** Why it is left out. */
  readonly cut?: 'lowest' | 'missed';
}

/** 16.1.2: a round that the player chose not to play. */
const isVoluntary = ({ kind, points }: Entry): boolean =>
  kind === 'half-bye' || kind === 'absent' || (kind === 'forfeit' && !points);

/** 16.3: to their opponents, rounds missed with no return count as draws. */
function adjusted(card: Scorecard): Strength {
  const last = card.findLastIndex((it) => !isVoluntary(it));
  const missed = card.slice(last + 1).filter(({ kind }) => kind === 'absent');
  const added = missed.length / 2;
  return { kind: 'opponent', points: pointsOn(card) + added, added };
}

/** 16.4: an unplayed round is against a dummy with one's own points, capped. */
function dummyFor(card: Scorecard, opponent: Strength | undefined): Strength {
  const own = pointsOn(card);
  const cap: Strength = opponent
    ? { ...opponent, kind: 'dummy-opponent' }
    : { kind: 'dummy-draws', points: card.length / 2 };
  return own <= cap.points ? { kind: 'dummy-own', points: own } : cap;
}

/** 16.5: a round that was missed is cut before any other. */
function withCut(addends: readonly Addend[]): Addend[] {
  const missed = addends.filter(({ entry }) => isVoluntary(entry));
  const among = missed.length > 0 ? missed : addends;
  const least = Math.min(...among.map(({ amount }) => amount));
  const lowest = among.find(({ amount }) => amount === least);
  const cut = missed.length > 0 ? 'missed' : 'lowest';
  return addends.map((it) => (it === lowest ? { ...it, cut } : it));
}

/** Gives the sums of any one of these cards. */
export function reckonerOf(
  settings: Settings,
  cards: ReadonlyMap<string, Scorecard>,
) {
  const plain = (card: Scorecard): Strength => ({
    kind: 'opponent',
    points: pointsOn(card),
  });
  const measure = isSwiss(settings) ? adjusted : plain;
  const strengths = new Map([...cards].map(([id, it]) => [id, measure(it)]));

  /** 15.2: in an all-play-all a forfeit is a game, and a free round nothing. */
  function strengthIn(entry: Entry, card: Scorecard): Strength | undefined {
    const opponent = entry.opponent ? strengths.get(entry.opponent) : undefined;
    const isGame = entry.kind === 'game' || entry.kind === 'awaited';
    return isGame || !isSwiss(settings) ? opponent : dummyFor(card, opponent);
  }

  return (card: Scorecard): Record<Summed, Addend[]> => {
    const buchholz: Addend[] = [];
    for (const [i, entry] of card.entries()) {
      const strength = strengthIn(entry, card);
      if (!strength) continue;
      buchholz.push({ round: i + 1, entry, strength, amount: strength.points });
    }
    return {
      'buchholz-cut': withCut(buchholz),
      buchholz,
      'sonneborn-berger': buchholz.map((it) => ({
        ...it,
        amount: it.amount * it.entry.points,
      })),
      // 7.1, WIN: a whole point, with or without playing.
      wins: buchholz
        .filter(({ entry }) => entry.points === 1)
        .map((it) => ({ ...it, amount: 1 })),
    };
  };
}

export const totalOf = (addends: readonly Addend[]): number =>
  addends.reduce((sum, { amount, cut }) => (cut ? sum : sum + amount), 0);
