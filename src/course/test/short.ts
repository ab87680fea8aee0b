// What a young learner's card is held to.
import { SHORT_WORDS, sentencesIn } from '../../words/sentences.ts';

/** Headlines that say only that something is wrong, or that help follows. */
const LABEL =
  /^(Not (quite|yet|there|that one)|There is more to find|Stuck|Hint|Try this)\W?$/;

/** One word of cheer, as in "Checkmate! You win", is no sentence of its own. */
export function isUnfit(card) {
  const [first, ...more] = sentencesIn(card.replace(/^\w+! /, ''));
  const isLong = more.length > 0 || first.split(' ').length > SHORT_WORDS;
  return isLong || LABEL.test(card);
}
