import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// Stockfish's files carry its version in their names, and need no hash.
const isEngine = (name = '') => /^stockfish-\d/.test(name);

export default defineConfig({
  root: 'src/web',
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: {
        assetFileNames: ({ names }) =>
          isEngine(names[0])
            ? 'engine/[name][extname]'
            : 'assets/[name]-[hash][extname]',
      },
    },
  },
});
