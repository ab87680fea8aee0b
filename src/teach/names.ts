// What tries are recorded under: `LESSON/STEP`, `puzzle:ID`, `set:SKILL/ID`
// or `own:HASH`.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { AuthorLine } from '../exercise/goals/lines.ts';
import { hasAnswer, type Item, isOwn, type OwnSet } from './set.ts';

const answersIn = (line: AuthorLine): unknown[] =>
  line.map(({ move, instead = [] }) => [
    move,
    ...instead.filter(([first]) => first?.isRight).map(answersIn),
  ]);

/** New words keep the name. A new position or answer is another exercise. */
export function nameOf(item: Item): string {
  if (!isOwn(item)) return item.name;
  const chess = JSON.stringify([item.fen, item.played, answersIn(item.moves)]);
  return `own:${bytesToHex(sha256(utf8ToBytes(chess))).slice(0, 16)}`;
}

/** What a pupil is asked: each item that has an answer, once. */
export const askedIn = ({ items }: OwnSet): Item[] =>
  items
    .filter(hasAnswer)
    .map((item) => ({ item, name: nameOf(item) }))
    .filter((it, i, all) => all.findIndex((x) => x.name === it.name) === i)
    .map(({ item }) => item);
