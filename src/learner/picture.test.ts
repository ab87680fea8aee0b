import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nameOfLearner, nameOfPicture } from './learner.ts';
import { toldApart } from './namesakes.ts';
import {
  openPictures,
  PICTURES,
  pictureOf,
  rarestPicture,
  withPicture,
} from './picture.ts';

const blank = (id) => ({ id, settings: {} });

function filled(count) {
  const all = [blank('first')];
  while (all.length < count)
    all.push(toldApart(withPicture(blank('new'), rarestPicture(all)), all));
  return all;
}

test('every picture has a drawing, and a name of its own', () => {
  for (const it of PICTURES)
    expect(existsSync(`src/web/kit/art/animals/${it}.svg`), it).toBe(true);
  expect(new Set(PICTURES.map(nameOfPicture)).size).toBe(PICTURES.length);
});

test('a default stays the same, and stands in for a picture that is unknown', () => {
  expect(pictureOf(blank('a'))).toBe('owl');
  expect(pictureOf({ id: 'a', settings: { picture: 'yak' } })).toBe('owl');
});

test('nobody shares a picture until all are taken', () => {
  const eleven = filled(11);
  expect(new Set(eleven.map(pictureOf)).size).toBe(11);
  expect(openPictures(eleven)).toEqual([rarestPicture(eleven)]);
  expect(openPictures(filled(12))).toEqual(PICTURES);
});

test('thirty learners who never type all have different names', () => {
  const names = filled(30).map(nameOfLearner);
  expect(new Set(names).size).toBe(30);
  expect(names).toEqual(expect.arrayContaining(['Me', 'Fox', 'Fox 2']));
});
