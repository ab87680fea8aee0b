// A card, without the terms and the names of squares that are yet to be taught.
import type { Ruling } from 'adoube/rules';
import say from '#words/plainer';
import type { Words } from '../../coach/finding.ts';
import { sentences, sentencesIn } from '../../words/sentences.ts';
import type { ToldRun } from './told.ts';

/** The lesson that gives squares their names. */
export const NAMING_LESSON = 'files-and-ranks';
export const SQUARE_NAME = /\b[a-h][1-8]\b/;

/** Refusals by their kinds, the lesson that they rest on, and what is said before it. */
const STAND_INS = [
  [/^(check-ignored|king-stays-in-line)/, 'check', 'unsafe-king'],
  [/^pinned/, 'pins', 'shield'],
  [/^double-check/, 'double-check', 'two-attackers'],
  [/^castling-/, 'castling', 'one-step'],
  [/^en-passant-(late|single|not|wrong)/, 'en-passant', 'nothing-there'],
] as const;

function withoutTerms(told: ToldRun, untaught: readonly string[]): ToldRun {
  const kind = told.ruling?.kind ?? '';
  const [, , id] =
    STAND_INS.find(
      ([it, lesson]) => it.test(kind) && untaught.includes(lesson),
    ) ?? [];
  return id ? { ...told, words: say(id), ruling: undefined } : told;
}

function rewordingOf(ruling: Ruling | undefined): string | undefined {
  switch (ruling?.kind) {
    case 'pawn-backwards':
    case 'pawn-sideways':
    case 'pawn-cannot-jump':
    case 'promotion-missing':
      return say(ruling.kind);
    default:
      return undefined;
  }
}

function unnamed(words: Words, ruling?: Ruling): Words {
  if (!SQUARE_NAME.test(words.text)) return words;
  const rest = sentencesIn(words.text).filter((it) => !SQUARE_NAME.test(it));
  const text = rewordingOf(ruling) ?? (sentences(...rest) || words.short);
  return { ...words, text: text ?? words.text };
}

/** The marks say where. Whoever cannot see them is still told the squares. */
function withoutSquares(told: ToldRun): ToldRun {
  const named = [told.words, ...told.asides]
    .flatMap(({ text }) => sentencesIn(text))
    .filter((it) => SQUARE_NAME.test(it));
  return {
    ...told,
    words: unnamed(told.words, told.ruling),
    asides: told.asides.map((it) => unnamed(it)),
    spoken: sentences(...named, told.spoken) || undefined,
  };
}

export function plainer(told: ToldRun, untaught: readonly string[] = []) {
  const plain = withoutTerms(told, untaught);
  return untaught.includes(NAMING_LESSON) ? withoutSquares(plain) : plain;
}
