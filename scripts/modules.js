import * as fs from 'node:fs';
import { join } from 'node:path';

/**
 * A module of data. Tests hold the data to its schema.
 * @param {unknown} data
 * @param {string} [type]
 * @param {string[]} [fields] The only ones to keep.
 */
export const moduleOf = (data, type = 'unknown', fields) =>
  `export default ${JSON.stringify(data, fields)} as ${type};\n`;

/**
 * Makes a folder hold just these modules, and leaves alone what has not changed.
 * @param {string} folder
 * @param {Map<string, string>} modules Their code, by name.
 */
export function writeModules(folder, modules) {
  fs.mkdirSync(folder, { recursive: true });
  for (const file of fs.readdirSync(folder)) {
    if (!modules.has(file.replace(/\.ts$/, ''))) fs.rmSync(join(folder, file));
  }
  for (const [name, code] of modules) {
    const path = join(folder, `${name}.ts`);
    const old = fs.existsSync(path) && fs.readFileSync(path, 'utf8');
    if (old !== code) fs.writeFileSync(path, code);
  }
}
