import { expect, test } from 'vitest';
import { CALLS } from '../calls.ts';
import { faultInPupilName, readRoster } from './roster.ts';

test.each([
  ['Ann\nBen', ['Ann', 'Ben']],
  ['  Ann \r\n\r\nBen\rCy\n', ['Ann', 'Ben', 'Cy']],
  ['Ann\tLee\nLee, Ben', ['Ann Lee', 'Lee, Ben']],
  ['1. Ann\n12)\tBen\n• Cy\n- Di', ['Ann', 'Ben', 'Cy', 'Di']],
  ['\u202aAnn\u202c \u200f', ['Ann']],
  ['<b>=Zoe\u0308\nAnne-Marie\n7', ['<b>=Zoë', 'Anne-Marie', '7']],
])('reads %j as names that the server takes unchanged', (text, names) => {
  expect(readRoster(text, [])).toEqual({ names, faults: [] });
  expect(CALLS.addPupils.shape.names.parse(names)).toEqual(names);
});

test('tells of every repeat once, in the list or in the class', () => {
  expect(readRoster('Sam\nSam\nSam\nann\nZoe', ['Ann', 'Zoë']).faults).toEqual([
    'Two pupils would be called Sam. Add an initial to one.',
    'Two pupils would be called ann. Add an initial to one.',
  ]);
});

test('a name may have 24 letters', () => {
  expect(faultInPupilName('a'.repeat(24), [])).toBeUndefined();
  expect(faultInPupilName('a'.repeat(25), [])).toMatch(/too long.*24 letters/);
  expect(faultInPupilName('', [])).toBe('Type a name first.');
});

test('a class may have 60 pupils', () => {
  const text = Array.from({ length: 59 }, (_, i) => `Pupil ${i}`).join('\n');
  expect(readRoster(text, ['Ann']).faults).toEqual([]);
  expect(readRoster(text, ['Ann', 'Ben']).faults).toEqual([
    'A class may have 60 pupils, and this would make 61.',
  ]);
});
