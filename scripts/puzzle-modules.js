// Splits the shipped puzzles into a module for each theme.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { moduleOf } from './modules.js';
import { ROOT } from './run.js';

/** @param {string} name */
const textOf = (name) =>
  readFileSync(join(ROOT, 'content', name), 'utf8').trim();

/** @param {string} text */
function puzzlesIn(text) {
  const [header, ...rows] = text.split(/\r?\n/);
  const puzzles = rows.map((row) => {
    const [id, , line = '', rating, , , , tags = ''] = row.split(',');
    const themes = tags.split(' ').filter((it) => it !== 'composed');
    const moves = line.split(' ');
    return { row, id, rating: Number(rating), themes, moves };
  });
  return { header, puzzles: puzzles.sort((a, b) => a.rating - b.rating) };
}

/** The easiest first. */
export const shippedPuzzles = () => puzzlesIn(textOf('puzzles.csv')).puzzles;

/** Today's rating of each puzzle that a release had. None may go missing.
 * @param {{ id: string | undefined, rating: number }[]} puzzles */
function rerated(puzzles) {
  const ratings = new Map(puzzles.map(({ id, rating }) => [id, rating]));
  /** @type {Record<number, string>} */
  const idsBy = {};
  for (const id of textOf('released-puzzles.txt').split(/\s+/)) {
    const rating = ratings.get(id);
    if (!rating) throw new Error(`Puzzle ${id} is neither shipped nor retired`);
    idsBy[rating] = `${idsBy[rating] ?? ''} ${id}`.trim();
  }
  return moduleOf(idsBy, 'Record<string, string>');
}

/** The start of each puzzle's id, under the first of its themes.
 * @param {{ id: string | undefined, themes: string[] }[]} puzzles */
function index(puzzles) {
  /** @type {Record<string, string[]>} */
  const starts = {};
  for (const {
    id = '',
    themes: [theme = ''],
  } of puzzles)
    starts[theme] = [...(starts[theme] ?? []), id.slice(0, 4)];
  for (const own of Object.values(starts)) own.sort();
  return moduleOf(starts, 'Record<string, string[]>');
}

/** @returns {Map<string, string>} Their code, by name. */
export function puzzleModules() {
  const { header, puzzles } = puzzlesIn(textOf('puzzles.csv'));
  const retired = textOf('retired-puzzles.csv');
  const modules = new Map([
    ['retired-puzzles', moduleOf(retired, 'string')],
    ['puzzle-index', index(puzzles)],
    ['rerated', rerated([...puzzles, ...puzzlesIn(retired).puzzles])],
  ]);
  const themes = new Set(puzzles.flatMap((it) => it.themes));
  const shelves = [...themes].map((theme) => {
    const own = puzzles.filter((it) => it.themes.includes(theme));
    const text = [header, ...own.map(({ row }) => row)].join('\n');
    modules.set(`puzzles-${theme}`, moduleOf(text, 'string'));
    return `${theme}: {
      easiest: ${own[0]?.rating},
      hardest: ${own.at(-1)?.rating},
      load: () => import('./puzzles-${theme}.ts'),
    }`;
  });
  return modules.set('themes', `export default {${shelves.join(', ')}};\n`);
}
