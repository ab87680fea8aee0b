// The library's public types: one declaration file, and a report of it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { ROOT, run } from './run.js';

/** Also writes .cache/api/rules.api.md, which CI compares with the snapshot. */
export function rollUpTypes() {
  rmSync(join(ROOT, '.cache/types'), { recursive: true, force: true });
  const tsc = 'node_modules/typescript/bin/tsc';
  run(`"${process.execPath}" ${tsc} -p packages/rules`);
  const config = join(ROOT, 'packages/rules/api-extractor.json');
  const { succeeded } = Extractor.invoke(
    ExtractorConfig.loadFileAndPrepare(config),
    {
      localBuild: true,
      messageCallback: (message) => {
        if (message.category === 'console') message.handled = true;
      },
    },
  );
  if (!succeeded) throw new Error("The library's types could not be rolled up");
}
