import { describeRules, describeTerms } from '../../club/match/wording.ts';
import { useIsYoung } from '../storage/use-settings.ts';

/** A young learner is told nothing of ratings. */
export const useTermsWords = () =>
  useIsYoung() ? describeRules : describeTerms;
