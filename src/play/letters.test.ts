import { makeSan, parseFen, unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { LETTERS, lettersOf } from './letters.ts';

test.each([
  ['German', '12. Nbd2 exd8=Q+ 13.Qxh7# O-O', '12. Sbd2 exd8=D+ 13.Dxh7# O-O'],
  ['French', 'Ke2 and Re1. Black has K.', 'Re2 and Te1. Black has K.'],
  ['Pictures', 'After 3… Bb4, R1a3', 'After 3… ♗b4, ♖1a3'],
  ['Klingon', 'Nf3', 'Nf3'],
])('in %s, %s is %s', (name, english, own) => {
  expect(lettersOf(name).spell(english)).toBe(own);
});

test.each([
  ['German', 'Sg1-f3', 'Ng1-f3'],
  ['German', 'Nf3', 'Nf3'],
  ['German', 'e7e8D', 'e7e8Q'],
  ['German', 'D2D4', 'D2D4'],
  ['French', 'Re2', 'Ke2'],
])('typed in %s, %s means %s', (name, typed, english) => {
  expect(lettersOf(name).read(typed)).toBe(english);
});

test.each(Object.keys(LETTERS))('every move in %s reads back', (name) => {
  const { spell, read } = lettersOf(name);
  const position = unwrap(
    parseFen('1n2k3/P7/8/8/2B5/1N3N2/3Q4/R3K2R w KQ - 0 1'),
  );
  const moves = position.legalMoves().map((it) => makeSan(position, it));
  expect(moves.map(spell).map(read)).toEqual(moves);
});
