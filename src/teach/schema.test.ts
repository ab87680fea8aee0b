import { expect, test } from 'vitest';
import { isSoundSet, ownSetSchema, setFault } from './schema.ts';
import { SET_LIMITS } from './set.ts';

const item = { id: 'a', fen: '8/8/8/8/8/8/8/N7 w', moves: [{ move: 'Nb3' }] };
const setOf = (...items) => ({ title: 'Knights', items });
const many = (count, more) =>
  setOf(
    ...Array.from({ length: count }, (_, i) => ({
      ...item,
      ...more,
      id: `${i}`,
    })),
  );

function nested(depth) {
  let moves = item.moves;
  for (let i = 0; i < depth; i++) moves = [{ move: 'Nc2', instead: [moves] }];
  return setOf({ ...item, moves });
}

test.each([
  ['too-many-items', SET_LIMITS.items, many],
  ['too-deep', SET_LIMITS.depth, nested],
  [
    'title-too-long',
    SET_LIMITS.titleLetters,
    (n) => ({ title: 'x'.repeat(n), items: [] }),
  ],
  [
    'comment-too-long',
    SET_LIMITS.commentLetters,
    (n) => setOf({ ...item, moves: [{ move: 'Nb3', comment: 'x'.repeat(n) }] }),
  ],
  [
    'line-too-long',
    SET_LIMITS.plies,
    (n) => setOf({ ...item, moves: Array(n).fill({ move: 'Nb3' }) }),
  ],
])('%s is one past %i', (kind, most, make) => {
  expect(isSoundSet(make(most))).toBe(true);
  expect(setFault(make(most + 1))).toEqual({ kind, most });
  expect(isSoundSet(make(most + 1))).toBe(false);
});

test('its size is counted in bytes', () => {
  expect(setFault(many(60, { comment: 'x'.repeat(2000) }))).toBeUndefined();
  expect(setFault(many(60, { comment: 'ж'.repeat(2000) })).kind).toBe(
    'too-big',
  );
});

test.each([
  ['no set', undefined],
  ['an item that is nothing', setOf(null)],
  ['two items with one id', setOf(item, item)],
  ['an item with no moves', setOf({ id: 'a', fen: item.fen })],
  [
    'half of each kind of item',
    setOf({ id: 'a', name: 'rook/corner', fen: 1 }),
  ],
  ['a mark off the board', setOf({ ...item, marks: ['i9'] })],
  [
    'an empty variation',
    setOf({ ...item, moves: [{ move: 'Nb3', instead: [[]] }] }),
  ],
  ['more depth than the stack has', nested(50_000)],
])('%s is refused', (_, set) => {
  expect(isSoundSet(set)).toBe(false);
});

test('an item cannot borrow a lesson’s words', () => {
  const worded = { ...item, moves: [{ move: 'Nb3', words: 'rook_corner' }] };
  expect(ownSetSchema.parse(setOf(worded))).toEqual(setOf(item));
});
