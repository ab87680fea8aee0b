import { expect, test } from 'vitest';
import type { Item } from '../../teach/set.ts';
import { givenTo } from '../../teach/slides/given.ts';
import { slideOf } from '../../teach/slides/slide.ts';
import { triedIn } from './tried.ts';

async function tried(item: Item | string, answer: string) {
  const it = typeof item === 'string' ? { id: '', name: item } : item;
  return triedIn(await slideOf(it), answer);
}

test.each([
  ['queen/tour', 'd8d3 d3f4', 'Queen d3 to f4', /keeps to one line/],
  ['opening/first-move', 'Kc3', 'Kc3', /one step/],
  ['king/kings-apart', 'd6 h4', 'd6 and h4', /one step/],
  ['rook/reach', '', 'No squares marked', /more to find/],
  ['pawn-endings/inside', 'no', 'No', /catches it/],
  ['naming-squares/name-a1', 'no idea', '“no idea”', /Letter first/],
  ['setting-up/corners', 'rook c2', 'Rook on c2', /corners/],
  ['wrong-bishop/hold', 'd2d6', 'King d2 to d6', /one step/],
  ['queen/tour', 'a1a2 zz', '“a1a2 zz”', /cannot be played/],
  ['gone/step', 'e2e4', '“e2e4”', /cannot be played/],
])('in %s, "%s" is named and explained', async (name, answer, title, why) => {
  const { headline, reason } = await tried(name, answer);
  expect(headline).toBe(title);
  expect(reason).toMatch(why);
});

test('a try that goes wrong later is shown move by move, with no kings too', async () => {
  const moves = ['Rd3', 'h6', 'Rxd6'].map((move) => ({ move }));
  const fen = '8/7p/3p4/8/8/8/8/3R4 w - - 0 1';
  const it = await tried({ id: '', fen, moves }, 'd1d3 h7h6 d3a3');
  const arrows = it.pictures
    .slice(0, it.place + 1)
    .flatMap(({ scene }) => scene.sketch?.arrows ?? []);
  expect(arrows.map(({ to }) => to)).toEqual(['d3', 'h6', 'a3']);
  expect(it).toMatchObject({ before: 'After Rd3 h6', arrow: undefined });
});

test('an illegal move in a teacher’s position is a wrong try', async () => {
  const fen = '8/8/3p4/8/8/8/8/3R4 w - - 0 1';
  const slide = await slideOf({ id: '', fen, moves: [{ move: 'Rxd6' }] });
  const wrong = slide && givenTo(slide, 'd1e2')?.run.account.wrong;
  expect(wrong).toEqual([{ answer: 'd1e2', verdict: 'ruled' }]);
});
