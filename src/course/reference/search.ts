// Finding a rule, however its name is spelt, spaced or cut short.
import page from '#words/reference-page';
import type { Rule } from '../schema.ts';
import { RULES, ruleWords } from './reference.ts';

/** In lower case, without accents or apostrophes. An article's number is one word. */
function wordsIn(text: string): string[] {
  const plain = text
    .replace(/['’‘`´]/g, '')
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '');
  return plain.match(/\p{N}+(\.\p{N}+)+|[\p{L}\p{N}]+/gu) ?? [];
}

interface Keys {
  /** All of it run together, so that neither spaces nor hyphens count. */
  readonly whole: string;
  /** Each word, and each two neighbours run together. */
  readonly parts: readonly string[];
}

function makeReader(): (text: string) => Keys {
  const fillers = wordsIn(page('search-fillers'));
  const endings = wordsIn(page('search-endings')).join('|');
  const ending = new RegExp(`(...)(${endings})$`);
  const stemOf = (word: string) => word.replace(ending, '$1');
  return (text) => {
    const words = wordsIn(text).filter((it) => !fillers.includes(it));
    const pairs = words.slice(1).map((it, i) => words[i] + it);
    const parts = [...words, ...pairs].map(stemOf);
    return { whole: stemOf(words.join('')), parts };
  };
}

/** One letter begins too many words to mean any. */
const begins = (parts: readonly string[], part: string): boolean =>
  part.length > 1 && parts.some((it) => it.startsWith(part));

/** The rules that have any of the words, the closest first. */
export function searchRules(query: string): Rule[] {
  const read = makeReader();
  const wanted = read(query);
  function scoreOf(rule: Rule): number {
    const { title, also = '', text } = ruleWords(rule);
    const names = [title, ...also.split(','), rule.article ?? ''].map(read);
    const [named, said] = [names.flatMap((it) => it.parts), read(text).parts];
    const points = wanted.parts.map(
      (part) =>
        3 * Number(named.includes(part)) +
        2 * Number(begins(named, part)) +
        Number(begins(said, part)),
    );
    const isWhole = ({ whole }: Keys) => !!whole && whole === wanted.whole;
    const isPart = ({ whole }: Keys) => wanted.parts.includes(whole);
    const forName =
      100 * Number(isWhole(read(title))) +
      100 * Number(names.some(isWhole)) +
      4 * Number(names.some(isPart));
    return points.reduce((sum, it) => sum + it, forName);
  }
  const lengthOf = (rule: Rule) => ruleWords(rule).title.length;
  return RULES.map((rule) => ({ rule, score: scoreOf(rule) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || lengthOf(a.rule) - lengthOf(b.rule))
    .map(({ rule }) => rule);
}
