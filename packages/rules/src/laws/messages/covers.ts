import type { Cover } from '../covers.ts';
import { list, the, type Voice } from './voice.ts';

function sentenceFor(covers: Cover[], first: Cover, voice: Voice): string {
  const squares = list(covers.map(({ square }) => square));
  const { how, by } = first;
  if (how === 'attacked') return `${the(by)} attacks ${squares}.`;
  if (how === 'guarded') return `${the(by)} guards ${squares}.`;
  const fill = covers.length === 1 ? `${by.role} fills` : 'pieces fill';
  return `${voice.your(by.color)} own ${fill} ${squares}.`;
}

/** A sentence for each piece that keeps the king from some squares. */
export function coverSentences(covers: readonly Cover[], voice: Voice) {
  const groupOf = ({ how, by }: Cover) =>
    how === 'filled' ? how : `${how} ${by.square}`;
  return [...new Set(covers.map(groupOf))].sort().flatMap((key) => {
    const group = covers.filter((cover) => groupOf(cover) === key);
    return group[0] ? [sentenceFor(group, group[0], voice)] : [];
  });
}
