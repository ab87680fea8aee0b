// Vitest's global set-up: one cluster serves every test file.
import { findPostgres, NO_POSTGRES, startPostgres } from './postgres.js';

export default async function setUp() {
  if (!findPostgres()) {
    console.error(`Skipping the tests on PostgreSQL. ${NO_POSTGRES}`);
    return undefined;
  }
  const { url, stop } = await startPostgres();
  process.env.ADOUBE_TEST_CLUSTER = url;
  return stop;
}
