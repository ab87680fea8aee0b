// Reads a language's folder. Each file in it is a catalogue, and so is each
// folder, whose files share their ids.
/** @import { Entry } from './message.js' */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lineOffset, parse } from '@fluent/syntax';

/** @typedef {Map<string, Entry>} Entries */

/** @param {string} path @param {Entries} entries */
function readInto(path, entries) {
  const source = readFileSync(path, 'utf8');
  for (const entry of parse(source, {}).body) {
    const fail = (/** @type {string} */ fault) => {
      const line = lineOffset(source, entry.span?.start ?? 0) + 1;
      return new Error(`${path}:${line}: ${fault}`);
    };
    if (entry.type === 'Junk')
      throw fail(entry.annotations.map((it) => it.message).join(' '));
    if (entry.type !== 'Message' && entry.type !== 'Term') continue;
    const id = `${entry.type === 'Term' ? '-' : ''}${entry.id.name}`;
    if (entries.has(id)) throw fail(`"${id}" is there twice`);
    entries.set(id, entry);
  }
}

/**
 * Many a page names lessons and teaches none, so their titles go apart.
 * @param {Map<string, Entries>} catalogues
 */
function setTitlesApart(catalogues) {
  const lessons = catalogues.get('lessons') ?? new Map();
  /** @type {Entries} */
  const titles = new Map();
  for (const [id, entry] of lessons) {
    if (id.includes('_')) continue;
    titles.set(id, entry);
    lessons.delete(id);
  }
  return catalogues.set('lesson-titles', titles);
}

/** @param {string} folder */
export function readLanguage(folder) {
  /** @type {Map<string, Entries>} */
  const catalogues = new Map();
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  for (const path of paths.filter((it) => it.endsWith('.ftl')).sort()) {
    const [name = ''] = path.split(/[./\\]/);
    const entries = catalogues.get(name) ?? new Map();
    catalogues.set(name, entries);
    readInto(join(folder, path), entries);
  }
  return setTitlesApart(catalogues);
}
