import { afterEach, expect, test, vi } from 'vitest';

const HOUR = 3_600_000;
const NOW = 1000 * HOUR;

function onNewPage() {
  vi.resetModules();
  vi.spyOn(Date, 'now').mockReturnValue(NOW);
  return import('./log-time.ts');
}

afterEach(() => vi.restoreAllMocks());

test('a clock that is hours out is put right, and one that is days out is left', async () => {
  const { goByClub, timeAfter } = await onNewPage();
  const times = [HOUR, -HOUR, 100, 48 * HOUR].map((ahead) => {
    goByClub(ahead);
    return timeAfter(0) - NOW;
  });
  expect(times).toEqual([HOUR, -HOUR, 0, 0]);
});

test('on a slow clock, entries follow the homework and each other', async () => {
  const { recordFrom, timeAfter } = await onNewPage();
  const setAt = 2 * NOW;
  recordFrom(setAt);
  recordFrom(NOW);
  expect([0, 0, 0].map(timeAfter)).toEqual([setAt, setAt + 1, setAt + 2]);
});
