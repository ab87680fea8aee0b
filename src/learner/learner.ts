// What a learner is called.
import say from '#words/learner';
import { chosenPicture, type Picture, type Pictured } from './picture.ts';

export const LONGEST_NAME = 24;

export interface Learner extends Pictured {
  readonly name?: string | undefined;
  readonly isGuest?: boolean | undefined;
}

export const nameOfPicture = (picture: Picture) => say('animal', { picture });

/** Until they give a name, they go by the picture that they chose. */
export function nameOfLearner(learner: Learner): string {
  if (learner.isGuest) return say('guest');
  const picture = chosenPicture(learner);
  return learner.name || (picture ? nameOfPicture(picture) : say('unnamed'));
}
