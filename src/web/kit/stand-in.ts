import type { Words } from '../../coach/finding.ts';

const filler = (letters: number) => 'neat '.repeat(letters / 5);

/** A card of about this length, which keeps room for one that is not yet known. */
export const standIn = (letters: number): Words => ({
  headline: filler(Math.min(letters, 25)),
  text: filler(letters),
  short: filler(Math.min(letters, 80)),
});
