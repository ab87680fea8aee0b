import { itemPath, ownSetPath } from '../../routes.ts';

/** In the place of an exercise's id, until it has a position. */
export const NEW = 'new';

export const positionStepPath = (set: string, item: string) =>
  `${itemPath(set, item)}/position`;

/** One exercise, from its editor and back. */
export const tryOnePath = (set: string, item: string) =>
  `${itemPath(set, item)}/try`;

/** The set, from this exercise on. */
export const tryPath = (set: string, item: string) =>
  `${ownSetPath(set)}/try/${item}`;
