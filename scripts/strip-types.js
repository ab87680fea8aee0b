// Node's module hooks, with which it runs the sources under test itself.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'rolldown/utils';

const RULES = new URL('../packages/rules/src/', import.meta.url);

/** @type {import('node:module').ResolveHook} */
export function resolve(specifier, context, next) {
  const [isRules, entry = 'index'] =
    /^adoube\/rules(?:\/(internal))?$/.exec(specifier) ?? [];
  return next(isRules ? `${RULES}${entry}.ts` : specifier, context);
}

/** @type {import('node:module').LoadHook} */
export function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const path = fileURLToPath(url);
  const { code, map, errors } = transformSync(
    path,
    readFileSync(path, 'utf8'),
    {
      sourcemap: true,
    },
  );
  if (errors[0]) throw errors[0];
  const data = Buffer.from(JSON.stringify(map)).toString('base64');
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${data}`;
  return { format: 'module', source, shortCircuit: true };
}
