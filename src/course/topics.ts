// The kinds of mistake, and the lesson that teaches each.
import type { Criticism } from '../coach/criticism.ts';

const topic = (name: string, lesson: string) => ({ name, lesson });

/** Their keys are stored. */
export const TOPICS = {
  illegal: topic('Trying a move that is not allowed', 'legal-moves'),
  loose: topic('Leaving a piece where it can be taken', 'before-you-move'),
  threat: topic('Missing what their move threatens', 'threats'),
  bait: topic('Taking something that costs too much', 'bait'),
  mate: topic('Allowing a checkmate', 'king-safety'),
  'early-mate': topic('Being checkmated early', 'scholars-mate'),
  'back-rank': topic('Overlooking a back-rank mate', 'back-rank'),
  'missed-mate': topic('Missing a checkmate', 'simple-mates'),
  'missed-capture': topic('Missing something to take', 'loose-pieces'),
  fork: topic('Overlooking a fork', 'forks'),
  pin: topic('Overlooking a pin', 'pin-tactics'),
  skewer: topic('Overlooking a skewer', 'skewers'),
  discovery: topic('Overlooking a discovered attack', 'discovered-attacks'),
  'double-check': topic('Overlooking a double check', 'double-check'),
  forcing: topic('Not looking at checks and captures', 'before-you-move'),
  stalemate: topic('Giving stalemate when ahead', 'stalemate'),
  king: topic('Weakening the king', 'king-safety'),
  opening: topic('Losing time in the opening', 'opening-mistakes'),
  centre: topic('Leaving the centre alone', 'developing'),
  squares: topic('Shutting a piece in', 'good-squares'),
  'idle-king': topic('Leaving the king idle in the ending', 'active-king'),
  plan: topic('Choosing a weaker move', 'making-a-plan'),
};

export type Topic = keyof typeof TOPICS;

export const isTopic = (id: string): id is Topic => Object.hasOwn(TOPICS, id);

const BY_MOTIF: Record<string, Topic> = {
  fork: 'fork',
  pin: 'pin',
  skewer: 'skewer',
  discoveredAttack: 'discovery',
  doubleCheck: 'double-check',
  backRankMate: 'back-rank',
};

const BY_CAUSE: Record<string, Topic> = {
  threat: 'threat',
  loose: 'loose',
  bait: 'bait',
  tactic: 'forcing',
  mate: 'mate',
  stalemate: 'stalemate',
  'castles-into-attack': 'king',
  'weakened-king': 'king',
  'king-walk': 'king',
  'early-queen': 'opening',
  'early-attack': 'opening',
  'early-rook': 'opening',
  'same-piece': 'opening',
  'pawn-moves': 'opening',
  centre: 'centre',
  'idle-check': 'forcing',
  'shut-bishop': 'squares',
  'idle-king': 'idle-king',
};

function topicOfMiss({ line }: Criticism): Topic {
  if (line.at(-1)?.after.isCheckmate()) return 'missed-mate';
  return line.length === 1 ? 'missed-capture' : 'forcing';
}

/** A named trick says more than its cause, unless the threat was plain to see. */
export function topicOf(criticism: Criticism | undefined): Topic {
  if (!criticism) return 'plan';
  const { cause, motif } = criticism;
  const isTrick = ['tactic', 'mate', 'miss'].includes(cause);
  const trick = isTrick ? BY_MOTIF[motif?.kind ?? ''] : undefined;
  if (trick) return trick;
  return cause === 'miss'
    ? topicOfMiss(criticism)
    : (BY_CAUSE[cause] ?? 'plan');
}
