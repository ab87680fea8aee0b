/** Whole sentences, one after another. Never the parts of one. */
export const sentences = (...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join(' ');

/** The stop after a move's number, as in "3. Nc3", ends no sentence. */
const SENTENCE_END =
  /(?:\D\.|[!?]|\d\.(?! [KQRBN]?[a-h1-8]?x?[a-h][1-8]| O-O))["”]? /g;

export const sentencesIn = (text: string): string[] =>
  text.replace(SENTENCE_END, '$&\n').split(' \n');

/** The longest sentence that a young learner is given. */
export const SHORT_WORDS = 14;

/** The first sentence in any of these texts that is short. */
export const briefly = (...texts: (string | false | undefined)[]) =>
  texts
    .flatMap((text) => (text ? sentencesIn(text) : []))
    .find((it) => it.split(' ').length <= SHORT_WORDS);
