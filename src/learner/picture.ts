// The animal that a learner knows themselves by.

/** These are stored. Any change to the list moves the defaults. */
export const PICTURES = [
  'fox',
  'owl',
  'rabbit',
  'frog',
  'hedgehog',
  'bee',
  'cat',
  'ladybird',
  'mouse',
  'duck',
  'badger',
  'snail',
] as const;

export type Picture = (typeof PICTURES)[number];

export interface Pictured {
  readonly id: string;
  readonly settings: { readonly picture?: string | undefined };
}

export const chosenPicture = ({ settings }: Pictured): Picture | undefined =>
  PICTURES.find((it) => it === settings.picture);

/** Until they choose, their id does. */
export function pictureOf(learner: Pictured): Picture {
  const sum = [...learner.id].reduce((all, it) => all + it.charCodeAt(0), 0);
  return chosenPicture(learner) ?? PICTURES[sum % PICTURES.length] ?? 'fox';
}

export function withPicture<T extends Pictured>(learner: T, picture: Picture) {
  return { ...learner, settings: { ...learner.settings, picture } };
}

const countOf = (picture: Picture, others: readonly Pictured[]): number =>
  others.filter((it) => pictureOf(it) === picture).length;

/** Nobody's, or else the least shared. */
export const rarestPicture = (others: readonly Pictured[]): Picture =>
  PICTURES.reduce((best, it) =>
    countOf(it, others) < countOf(best, others) ? it : best,
  );

/** A picture is shared only when there are more learners than pictures. */
export function openPictures(others: readonly Pictured[]): readonly Picture[] {
  const free = PICTURES.filter((it) => countOf(it, others) === 0);
  return free.length > 0 ? free : PICTURES;
}
