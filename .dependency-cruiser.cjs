// Imports point one way. Each tier may import only from the tiers below it.
const APP = [
  ['web', 'cli', 'server'],
  ['records'],
  ['study', 'club'],
  ['learner', 'teach'],
  ['course', 'play'],
  ['exercise'],
  ['coach', 'opponents'],
  ['analysis', 'rating', 'diagram'],
  ['text'],
  ['words'],
];
const WEB = [
  ['shell'],
  ['features'],
  ['game', 'exercise', 'backup', 'club', 'teach', 'tournament'],
  ['board'],
  ['kit'],
  ['host', 'storage'],
];
const RULES = [['pgn'], ['laws'], ['notation'], ['board'], ['words']];

const SCHEMAS = '^src/(exercise/(goals/|exercise\\.ts)|course/schema\\.ts)';
const TEST = '\\.test\\.ts$|/test/';

function tiers(root, layers) {
  return layers.slice(1).map((tier, i) => ({
    name: `${tier[0]}-imports-downwards`,
    from: { path: `^${root}/(${tier.join('|')})/` },
    to: {
      path: `^${root}/(${layers
        .slice(0, i + 1)
        .flat()
        .join('|')})/`,
    },
  }));
}

const forbidden = [
  ...tiers('src', APP),
  ...tiers('src/web', WEB),
  {
    name: 'features-stay-apart',
    from: { path: '^src/web/features/([^/]+)/' },
    to: { path: '^src/web/features/', pathNot: '^src/web/features/$1/' },
  },
  ...tiers('packages/rules/src', RULES),
  {
    name: 'hosts-stay-apart',
    from: { path: '^src/(web|server)/' },
    to: { path: '^src/(web|cli|server)/', pathNot: '^src/$1/' },
  },
  {
    name: 'command-leaves-the-page-alone',
    from: { path: '^src/cli/' },
    to: { path: '^src/web/' },
  },
  {
    name: 'rules-stand-alone',
    from: { path: '^packages/rules/src/' },
    to: { pathNot: '^packages/rules/src/' },
  },
  {
    name: 'rules-by-their-entry',
    from: { path: '^src/' },
    to: {
      path: '^packages/',
      pathNot: '^packages/rules/src/(index|internal)\\.ts$',
    },
  },
  {
    name: 'internals-for-hot-loops-and-catalogues',
    from: { path: '^src/', pathNot: '^src/(analysis|opponents|words)/' },
    to: { path: '^packages/rules/src/internal\\.ts$' },
  },
  {
    name: 'only-hosts-know-react-and-node',
    from: { path: '^src/', pathNot: '^src/(web|cli|server)/' },
    to: {
      pathNot:
        '^(src|packages|node_modules/(@exodus/bytes|@noble/hashes|d3-dsv|edmonds-blossom-fixed|glicko2-lite|jschardet|ts-fsrs|zod))/',
    },
  },
  {
    name: 'schemas-of-content-give-only-types',
    from: { pathNot: SCHEMAS },
    to: { path: SCHEMAS, dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'no-node-in-the-page',
    from: { path: '^src/web/' },
    to: { dependencyTypes: ['core'] },
  },
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'all-resolved', from: {}, to: { couldNotResolve: true } },
];

module.exports = {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    exclude: TEST,
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
