import { expect, test } from 'vitest';
import { createClock, flagFallsAt, timeLeft, updateClock } from '../index.ts';

const control = { mainMs: 180_000, incrementMs: 2000 };
const started = updateClock(
  createClock(control),
  { type: 'start', color: 'white' },
  1000,
);

test('6.3.1: the first move has its increment too', () => {
  expect(timeLeft(createClock(control), 'black', 99_999)).toBe(182_000);
});

test('6.1: only one side runs at a time', () => {
  expect(timeLeft(started, 'white', 6000)).toBe(177_000);
  expect(timeLeft(started, 'black', 6000)).toBe(182_000);
  expect(flagFallsAt(started)).toBe(183_000);
});

test('6.2.1: a press earns the increment and starts the other side', () => {
  const pressed = updateClock(started, { type: 'press' }, 6000);
  expect(timeLeft(pressed, 'white', 9000)).toBe(179_000);
  expect(timeLeft(pressed, 'black', 9000)).toBe(179_000);
});

test('6.11: a stopped clock keeps its time', () => {
  const stopped = updateClock(started, { type: 'stop' }, 6000);
  expect(timeLeft(stopped, 'white', 1e9)).toBe(177_000);
  expect(flagFallsAt(stopped)).toBeUndefined();
});

test('6.8: a press after the flag earns nothing', () => {
  const late = updateClock(started, { type: 'press' }, 183_000);
  expect(late).toMatchObject({ left: { white: 0 }, running: undefined });
});

test('time that runs backwards gives nobody more', () => {
  expect(timeLeft(started, 'white', 0)).toBe(182_000);
});

test.each([0, -1, Number.NaN, Infinity])('%d ms is no time control', (ms) => {
  expect(() => createClock({ mainMs: ms, incrementMs: 0 })).toThrow(RangeError);
});
