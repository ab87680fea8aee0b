import type { Ruling } from 'adoube/rules';
import { CHECK_AND_MATE } from './check-and-mate.ts';
import { ENDINGS } from './endings.ts';
import { REAL_BOARD } from './real-board.ts';
import type { Rule, Section } from './rule.ts';
import { SPECIAL_MOVES } from './special-moves.ts';
import { THE_BOARD } from './the-board.ts';
import { THE_PIECES } from './the-pieces.ts';

export const SECTIONS: readonly Section[] = [
  THE_BOARD,
  THE_PIECES,
  CHECK_AND_MATE,
  SPECIAL_MOVES,
  ENDINGS,
  REAL_BOARD,
];

export const RULES = SECTIONS.flatMap(({ rules }) => rules);

export const ruleOf = (id: string | undefined): Rule | undefined =>
  RULES.find((rule) => rule.id === id);

/** For kinds that share an article with others, or that have none of a rule's. */
const BY_KIND: Partial<Record<Ruling['kind'], string>> = {
  pinned: 'pin',
  'pinned-to-line': 'pin',
  'double-check': 'double-check',
  'king-into-attack': 'king',
  'king-takes-defended': 'king',
  'kings-touch': 'king',
  'no-safe-square': 'king',
  'no-room': 'no-jumping',
  'castling-wrong-distance': 'castling',
  'castling-notation': 'notation-signs',
  'capture-needs-file': 'notation-signs',
  'fivefold-repetition': 'repetition',
  'seventy-five-moves': 'fifty-moves',
};

const BY_ARTICLE: Record<string, string> = {
  '1.3': 'turns',
  '3.7.3.2': 'en-passant',
  '3.8.2.1': 'castling-rules',
  '3.9.2': 'king-safety',
  '5': 'results',
  '6': 'clocks',
  '9.1': 'agreed-draw',
};

/** The rule for an article, else for the article that it is part of. */
function ruleUnder(article: string): Rule | undefined {
  const own =
    ruleOf(BY_ARTICLE[article]) ?? RULES.find((it) => it.article === article);
  const parent = article.split('.').slice(0, -1).join('.');
  return own ?? (parent ? ruleUnder(parent) : undefined);
}

export function ruleBehind({ kind, article }: Ruling): Rule | undefined {
  const isPawn = article.startsWith('3.7');
  return (isPawn ? undefined : ruleOf(BY_KIND[kind])) ?? ruleUnder(article);
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}'’"]/gu, '');

/** The rules that have every word, those with it in their title first. */
export function searchRules(query: string): Rule[] {
  const words = plain(query).match(/[^\s?!,]+/g) ?? [];
  const fits = (text: string) =>
    words.every((word) => plain(text).includes(word));
  const named = RULES.filter(({ title, also }) =>
    fits(`${title} ${also ?? ''}`),
  );
  const others = RULES.filter(({ title, also, text, article }) =>
    fits([title, also, text, article].join(' ')),
  );
  return [...new Set([...named, ...others])];
}
