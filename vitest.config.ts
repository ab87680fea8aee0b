import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: [
      { find: /^adoube\/rules$/, replacement: '/packages/rules/src/index.ts' },
      {
        find: /^adoube\/rules\/internal$/,
        replacement: '/packages/rules/src/internal.ts',
      },
    ],
  },
  test: {
    include: ['{src,packages/rules/src,docs,scripts,tools}/**/*.test.ts'],
    globalSetup: ['scripts/test-postgres.js'],
    setupFiles: ['packages/rules/test/seed.ts'],
    testTimeout: 60_000,
  },
});
