import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { IN_WORDS, TARGET } from './scripts/browsers/oldest.js';

const resolve = { tsconfigPaths: true };

const page = await runnerImport<typeof import('./src/web/shell/page-words.ts')>(
  `${import.meta.dirname}/src/web/shell/page-words.ts`,
  { resolve },
);
const words = page.module.pageWords(IN_WORDS);

/** Each fills its `%NAME%` in index.html. */
const define = Object.fromEntries(
  Object.entries(words).map(([name, text]) => [
    `import.meta.env.${name}`,
    JSON.stringify(text),
  ]),
);

// Stockfish's files carry its version in their names, and need no hash.
// The script's own name is taken by its starter, in public/engine.
function placeOf(name = ''): string {
  if (!/^stockfish-\d/.test(name)) return 'assets/[name]-[hash][extname]';
  return name.endsWith('.js') ? 'engine/[name]-core.js' : 'engine/[name].wasm';
}

// Left alone, the bundler makes a file for each set of routes that share code,
// and a game takes ninety requests. Each group here takes what its modules
// import too, unless an earlier group has it.
const SHARED = {
  records:
    /(storage\/(listings|results|summary|practice)|archive\/own-games|learner\/today|play\/(seats|weaning)|game\/(standing|OpenGameTile))\./,
  position: /(notation\/(fen|san|uci)|refusals\/judge-move)\./,
  diagram: /(board\/(Diagram|drawing)|kit\/Card)\./,
  rulings: /messages\/explain\./,
  replay: /game\/(start|evolve)\./,
  arbiter: /(game\/(act|decide)|can-mate|tactics\/(steps|safety|exchange))\./,
  board:
    /(coach\/(fault|analyst|opening)|game\/announce|forcing|use-selection|host\/(sound|stockfish)|Sightings|use-letters|kit\/(BoardLayout|centre-current|Onward|ShortField|Steps|use-(key|pause|ticks)))\.tsx?$/,
  path: /(course\/outline|learner\/(met|next-step)|end\/link-to|art\/Badge|LessonPicture)\.tsx?$/,
};

/** Every first screen needs most of these, so they come with the page itself. */
const FIRST =
  /(web\/(main|routes|board\/MiniBoard|game\/SeatPicture\.module|storage\/progress|kit\/(art\/(Face|Stars)|Banner|Choices|Dialog|Initial|Menu|Meter|OfflineNote|Panel|ReadAloud|Sheet|StorageWarning|Tiles|use-loaded))|learner\/(progress|small-games)|opponents\/ladder|words\/sentences)\.(tsx?|css)$|index\.html$/;

/** With these, no first screen need fetch the icons that other pages share. */
const FIRST_ICONS =
  /icons\/(check|circle-question-mark|crown|dices|folder-open|import|lightbulb|play|printer|rotate-ccw|save|shield-check|sliders-horizontal|sprout|star|trophy|undo-2|user)\.mjs$/;

const isFirst = (id: string) => FIRST.test(id) || FIRST_ICONS.test(id);

const groups = [
  { name: 'index', test: isFirst },
  { name: 'icons', test: /lucide-react/, minShareCount: 2 },
  ...Object.entries(SHARED).map(([name, test]) => ({ name, test })),
];

const AWAITED =
  /^(index|records|position|diagram|replay|arbiter|board|targets|GameScreen|(Home|Learn|Play)Page)$/;

/**
 * V8 then compiles a file on another thread as it arrives, and not function by
 * function while a first screen or a first move waits. The hint must come first,
 * and Vite writes above a banner.
 */
const compileHints: Plugin = {
  name: 'compile-hints',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && AWAITED.test(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'shell',
  filename: 'service-worker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: ['**/*'],
    globIgnores: ['*.webmanifest', 'assets/language-*'],
    maximumFileSizeToCacheInBytes: 4_000_000,
    rollupFormat: 'iife',
  },
  manifest: {
    name: words.NAME,
    short_name: words.NAME,
    description: words.DESCRIPTION,
    theme_color: '#25734c',
    background_color: '#faf7ee',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      {
        src: 'icon-512.png',
        sizes: '512x512',
        type: 'image/png',
        purpose: 'any maskable',
      },
    ],
  },
});

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [react(), compileHints, offline],
  resolve,
  define,
  worker: { format: 'es' },
  build: {
    target: TARGET,
    modulePreload: { polyfill: false },
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: {
        assetFileNames: ({ names }) => placeOf(names[0]),
        codeSplitting: { groups },
      },
    },
  },
});
