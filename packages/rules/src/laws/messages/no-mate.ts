import { type Color, opposite } from '../../board/piece.ts';
import type { NoMateReason } from '../mate-possible/verdict.ts';
import type { Voice } from './voice.ts';

/** Why `color` could never give checkmate, in one sentence. */
export function noMateSentence(
  reason: NoMateReason,
  color: Color,
  { you, your, youDo }: Voice,
): string {
  const other = opposite(color);
  const has = youDo(color, 'have', 'has');
  const sentences: Record<NoMateReason, string> = {
    'bare-king': `${has} only a king, and a king can never give check.`,
    'lone-knight': `${has} only one knight, and nothing on the board could help it to shut ${your(other)} king in.`,
    bishops: `${your(color)} bishop can only attack squares of one colour, and nothing could stop ${your(other)} king from stepping to the other.`,
    blockade: `The pawns are locked for good, and ${your(color)} pieces can never get through to trap the king.`,
    'no-net': `Wherever ${your(color)} pieces go, they cannot attack the king and close all its ways out too.`,
    stalemated: 'It is stalemate, so no more moves can be made.',
    checkmated: `${your(color)} own king is checkmated.`,
    'forced-stalemate':
      'However the players went on, the game could only end in stalemate.',
    'forced-defeat': `However the players went on, the only king to be checkmated would be ${your(color)} own.`,
    'forced-loss': `Every way of going on leaves too few pieces for ${you(color)} to give checkmate.`,
    'forced-blockade': `Every way of going on leaves ${your(color)} pieces unable to trap the king.`,
    'shut-in': 'The pieces are shut in, and can only move to and fro.',
    'every-line': `Every way of going on has been tried, and in none can ${you(color)} give checkmate.`,
  };
  return sentences[reason];
}
