// The one sentence that a young learner has in place of a whole card.
import { briefly } from '../words/sentences.ts';
import type { Words } from './finding.ts';

export function shortOf(words: Words, [aside]: readonly Words[] = []): string {
  const { short, headline } = (words.isRoutine && aside) || words;
  return short ?? headline;
}

/** For a headline such as "Hint", which says nothing by itself. */
export const labelled = (headline: string, text: string): Words => ({
  headline,
  text,
  short: briefly(text),
});
