import { freeName } from '../text/names.ts';
import { type Learner, nameOfLearner } from './learner.ts';

/** With a number after their name, if one of the others goes by it. */
export function toldApart<T extends Learner>(
  learner: T,
  others: readonly Learner[],
): T {
  const own = nameOfLearner(learner);
  const name = freeName(own, others.map(nameOfLearner));
  return name === own ? learner : { ...learner, name };
}
