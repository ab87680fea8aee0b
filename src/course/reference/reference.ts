import type { Ruling } from 'adoube/rules';
import say from '#words/reference';
import sections from '../compiled/reference.ts';
import type { Rule, Section } from '../schema.ts';

interface RuleWords {
  readonly title: string;
  readonly text: string;
  /** Other names that someone might search for, with commas between. */
  readonly also?: string;
}

export const SECTIONS = sections as readonly Section[];

const wordsUnder = (id: string): RuleWords => ({
  title: id,
  text: '',
  ...(say.has(id) && say(id)),
});

export const ruleWords = ({ id }: Rule) => wordsUnder(id);

export const sectionTitle = ({ id }: Section) =>
  wordsUnder(`section_${id}`).title;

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
  'pawn-released': 'touch-move',
  'move-stands': 'touch-move',
  'claim-after-touch': 'repetition',
  'wrong-claim': 'repetition',
  'fivefold-repetition': 'repetition',
  'seventy-five-moves': 'fifty-moves',
};

const BY_ARTICLE: Record<string, string> = {
  '1.3': 'turns',
  '3.7.3.2': 'en-passant',
  '3.8.2.1': 'castling-rules',
  '3.9.2': 'king-safety',
  '4': 'touch-move',
  '5': 'results',
  '6': 'clocks',
  '6.2.5': 'adjust',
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
