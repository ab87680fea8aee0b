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
    'lone-knight': `${has} only one knight. ${you(other)} could always step away from its check, or take it.`,
    bishops: `${you(color)} can give check on only one colour of square. ${you(other)} could always step away, block it, or take the bishop.`,
    blockade: `The pawns are locked: none can ever be taken or get past. So ${your(color)} pieces can never trap the king.`,
    'no-net': `Wherever ${your(color)} pieces go, they cannot attack the king and close all its ways out too.`,
    stalemated: 'It is stalemate, so no more moves can be made.',
    checkmated: `${your(color)} own king is checkmated.`,
    'forced-stalemate':
      'However the players went on, the game could only end in stalemate.',
    'forced-defeat': `However the players went on, the only king to be checkmated would be ${your(color)} own.`,
    'forced-loss': `Too few pieces would be left before ${you(color)} could ever give checkmate.`,
    'forced-blockade': `Whatever is played, ${your(color)} pieces stay unable to trap the king.`,
    'shut-in': 'The pieces are shut in, and can only move to and fro.',
    'every-line': `Every way of going on has been tried, and in none can ${you(color)} give checkmate.`,
  };
  return sentences[reason];
}
