// The animal that a learner knows themselves by.

/** These are stored. Their order gives each learner who has not chosen theirs. */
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

export function pictureOf({ id, settings }: Pictured): Picture {
  const chosen = PICTURES.find((it) => it === settings.picture);
  const sum = [...id].reduce((total, it) => total + it.charCodeAt(0), 0);
  return chosen ?? PICTURES[sum % PICTURES.length] ?? 'fox';
}
