// Compiles content/ into modules, which git ignores: `npm run content`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gradesOf } from './grades.js';
import { moduleOf, writeModules } from './modules.js';
import { puzzleModules } from './puzzle-modules.js';
import { ROOT } from './run.js';
import { compileWords } from './words/compile.js';

/** @typedef {{ id: string, parts?: Part[], set?: object, steps?: Step[] }} Part */
/** @typedef {{ id: string, lessons?: string[] }} Step */

/** Names such as `02-forks.json` give both the order and the id.
 * @param {string} folder @returns {Part[]} */
function gather(folder) {
  return readdirSync(folder)
    .sort()
    .map((name) => {
      const id = name.replace(/^[^-]+-|\.json$/g, '');
      const path = join(folder, name);
      return name.endsWith('.json')
        ? { id, ...readJson(path) }
        : { id, parts: gather(path) };
    });
}

/** @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`${path}: ${cause}`);
  }
}

/** What `Outline` has of a lesson. */
const IN_OUTLINE =
  'id parts picture pieces sign text steps set themes moves fewest';

/** @param {string} name */
const contentOf = (name) => gather(join(ROOT, 'content', name));

/** A lesson's puzzle themes, or the exercises that were made for it.
 * @param {Part} lesson */
function setOf({ id, set }) {
  const path = join(ROOT, 'content/sets', `${id}.jsonl`);
  if (!existsSync(path)) return set;
  const lines = readFileSync(path, 'utf8').trim().split(/\r?\n/);
  return { made: lines.map((line) => JSON.parse(line)) };
}

/** Every first screen fetches the outline, and words pack better than objects.
 * @param {Part} lesson */
const packed = ({ steps = [], ...lesson }) => ({
  ...lesson,
  steps: steps.map(({ id, lessons = [] }) => [id, ...lessons].join()).join(' '),
});

/** The outline, and each stage's sets in a module that is fetched when needed.
 * @returns {[string, string][]} */
function pathModules() {
  const stages = contentOf('course').map(({ id, parts = [] }) => ({
    id,
    parts: parts.map((it) => ({ ...it, set: setOf(it) })),
  }));
  const taught = stages.filter(({ parts }) => parts.some((it) => it.set));
  const loaders = taught.map(
    ({ id }) => `'${id}': () => import('./sets-${id}.ts')`,
  );
  const outline = stages.map(({ id, parts }) => ({
    id,
    parts: parts.map(packed),
  }));
  return [
    ['outline', moduleOf(outline, 'unknown', IN_OUTLINE.split(' '))],
    ['grades', moduleOf(gradesOf(stages.flatMap(({ parts }) => parts)))],
    ['sets', `export default { ${loaders} } as unknown;\n`],
    ...taught.map(
      /** @returns {[string, string]} */
      ({ id, parts }) => [
        `sets-${id}`,
        moduleOf(Object.fromEntries(parts.map((it) => [it.id, it.set]))),
      ],
    ),
  ];
}

/** Without the heading. @param {string} name */
function rowsOf(name) {
  const text = readFileSync(join(ROOT, `content/${name}.csv`), 'utf8');
  const [, ...rows] = text.trim().split(/\r?\n/);
  return rows.map((row) => row.split(','));
}

/** @param {unknown[][]} rows @param {number} column */
const unionOf = (rows, column) =>
  [...new Set(rows.flatMap((row) => row[column] ?? []))]
    .map((id) => JSON.stringify(id))
    .join(' | ');

/** Its ids become types, so that each must have words, and all words an id. */
function openingsModule() {
  const lines = rowsOf('openings').map(([family, variation, moves]) =>
    variation ? [moves, family, variation] : [moves, family],
  );
  return `export type Family = ${unionOf(lines, 1)};
export type Variation = ${unionOf(lines, 2)};
export const LINES: readonly [string, Family, Variation?][] = ${JSON.stringify(lines)};
`;
}

/** Its ideas become a type, likewise. */
function repertoireModule() {
  const rows = rowsOf('repertoire').map(([moves, idea, share]) => [
    moves,
    idea,
    Number(share),
  ]);
  return `export type Idea = ${unionOf(rows, 1)};
export const ROWS: readonly [string, Idea, number][] = ${JSON.stringify(rows)};
`;
}

export default function compileContent() {
  compileWords();
  const names = ['course', 'reference', 'small-games'];
  const modules = new Map(pathModules());
  for (const name of names) modules.set(name, moduleOf(contentOf(name)));
  modules.set(
    'game-outline',
    moduleOf(contentOf('small-games'), 'unknown', ['id', 'after', 'aim']),
  );
  writeModules(join(ROOT, 'src/course/compiled'), modules);
  writeModules(join(ROOT, 'src/course/puzzles/compiled'), puzzleModules());
  writeModules(
    join(ROOT, 'src/analysis/openings/compiled'),
    new Map([['lines', openingsModule()]]),
  );
  writeModules(
    join(ROOT, 'src/exercise/openings/compiled'),
    new Map([['repertoire', repertoireModule()]]),
  );
}

if (process.argv[1] === import.meta.filename) compileContent();
