// The ways in which a game's moves may be spelt (Appendix C.3).
import type { San } from '../notation/san-syntax.ts';
import { type MoveToken, sanOf } from './tokens.ts';

export interface Dialect {
  /** As in "read in German". */
  readonly name: string;
  /** What a move may mean, the likeliest first. */
  readings(token: MoveToken): readonly (San | undefined)[];
}

export const ENGLISH: Dialect = {
  name: 'English',
  readings: ({ san }) => [san],
};

/** `letters` stand for king, queen, rook, bishop and knight. */
function language(name: string, letters: string): Dialect {
  const translate = (letter: string) => 'KQRBN'[letters.indexOf(letter)] ?? '_';
  return {
    name,
    readings: ({ text }) => [sanOf(text.replace(/[A-NP-Z]/g, translate))],
  };
}

/** In lower case, `bxc3` may be a pawn or a bishop: each is tried throughout. */
function lowerCase(name: string, prefersBishop: boolean): Dialect {
  return {
    name,
    readings({ text, san }) {
      const isCased = /^[A-Z].*[a-h]/.test(text);
      if (isCased || /^[♔-♟0]/.test(text)) return [san];
      const lower = text.toLowerCase();
      const piece = sanOf(lower.charAt(0).toUpperCase() + lower.slice(1));
      return prefersBishop ? [piece, sanOf(lower)] : [sanOf(lower), piece];
    },
  };
}

/** Tried only for a game that does not read as standard English. */
export const OTHER_DIALECTS: readonly Dialect[] = /* @__PURE__ */ (() => [
  lowerCase('lower case', false),
  lowerCase('lower case with b for a bishop', true),
  language('German', 'KDTLS'),
  language('French', 'RDTFC'),
  language('Spanish or Italian', 'RDTAC'),
  language('Dutch', 'KDTLP'),
  language('Portuguese', 'RDTBC'),
])();
