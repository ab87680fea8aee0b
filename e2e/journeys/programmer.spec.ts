// A programmer packs both packages, and follows the manual in an empty folder.
// scripts/check-package.js does the slower, real installs.
import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { examplesIn, runExample } from '../../docs/examples.ts';

const PAGES = ['docs/library.md', 'docs/pgn.md', 'packages/rules/README.md'];

// As strict as `tsc --init`, with neither Node's types nor the DOM's.
const compilerOptions = {
  module: 'nodenext',
  lib: ['es2022'],
  types: [],
  strict: true,
  noUncheckedIndexedAccess: true,
  exactOptionalPropertyTypes: true,
  verbatimModuleSyntax: true,
  noEmit: true,
};

// Outside the clone, so that nothing is found in the clone's node_modules.
let folder = '';
const write = (name, text) => fs.writeFileSync(join(folder, name), text);

test.beforeAll(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'adoube-programmer-'));
});
test.afterAll(() => fs.rmSync(folder, { recursive: true }));

function packAndUnpack() {
  const both = ['--workspaces', '--include-workspace-root'];
  const flags = ['--json', '--ignore-scripts', '--pack-destination', folder];
  const packed = execFileSync('npm', ['pack', ...both, ...flags], {
    encoding: 'utf8',
  });
  for (const { name, filename } of JSON.parse(packed)) {
    expect(fs.readFileSync('docs/library.md', 'utf8')).toContain(filename);
    const cwd = join(folder, 'node_modules', name);
    fs.mkdirSync(cwd, { recursive: true });
    execFileSync(
      'tar',
      ['xzf', join(folder, filename), '--strip-components=1'],
      { cwd },
    );
  }
}

test('a programmer follows the manual, in JavaScript and strict TypeScript', () => {
  packAndUnpack();
  write('package.json', '{ "type": "module" }');
  write('tsconfig.json', JSON.stringify({ compilerOptions }));

  for (const page of PAGES) {
    const examples = examplesIn(page);
    expect(examples, page).not.toEqual([]);
    for (const { number, code } of examples) {
      const name = `${page.replaceAll('/', '-')}-${number}`;
      expect(runExample(code, folder), name).toEqual({ status: 0, stderr: '' });
      write(`${name}.ts`, code);
    }
  }

  write(
    'slip.ts',
    `import { startingPosition } from 'adoube/rules';
    // @ts-expect-error: unless the types have come with the package, this passes.
    startingPosition().legalMoves('z9');`,
  );
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const checked = spawnSync(process.execPath, [tsc], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(checked).toMatchObject({ status: 0, stdout: '' });
});
