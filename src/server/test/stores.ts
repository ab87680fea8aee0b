// An empty store of each kind.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe } from 'vitest';
import { freshDatabase } from '../../../scripts/postgres.js';

const cluster = process.env.ADOUBE_TEST_CLUSTER;
export const hasPostgres = !!cluster;

const scratch = mkdtempSync(join(tmpdir(), 'adoube-club-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const freshFolder = () => mkdtempSync(join(scratch, 'club-'));

export const freshPlace = async (store) => ({
  folder: freshFolder(),
  url: store === 'PostgreSQL' ? await freshDatabase(cluster) : undefined,
});

export function onBothStores(tests) {
  describe('on SQLite', () => tests('SQLite'));
  describe.runIf(hasPostgres)('on PostgreSQL', () => tests('PostgreSQL'));
}
