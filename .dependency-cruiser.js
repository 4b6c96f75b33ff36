/** From the top down. A folder of src/ uses only itself and the folders on lower floors. */
const FLOORS = [
  ['cli'],
  ['app'],
  ['rulesets', 'club', 'organizer', 'tabletop'],
  ['integrations', 'play'],
  ['telling'],
  ['stories', 'nights', 'maps', 'stewards'],
  ['seating', 'deadlines'],
  ['campaigns'],
  ['access', 'battle-outcome'],
  ['platform'],
  ['engine'],
  ['dice'],
];

const anyOf = (folders) => `^src/(${folders.join('|')})/`;
const pure = '^src/(engine/|.*/rules/|dice/(dice|seed)\\.ts)';

const floors = FLOORS.flatMap((floor, index) =>
  floor.map((folder) => ({
    name: `${folder}-uses-only-lower-floors`,
    from: { path: anyOf([folder]) },
    to: { path: '^src/', pathNot: anyOf([folder, ...FLOORS.slice(index + 1).flat()]) },
  })),
);

const forbidden = [
  ...floors,
  {
    name: 'every-folder-has-a-floor',
    from: { path: '^src/', pathNot: [anyOf(FLOORS.flat()), '^src/main\\.ts$'] },
    to: {},
  },
  { name: 'no-circle-of-files', from: { path: '^src/' }, to: { circular: true } },
  {
    // The chapters of one rule book refer to each other, so folders inside rules/ may.
    name: 'no-circle-of-folders',
    scope: 'folder',
    from: { path: '^src/', pathNot: '/rules/' },
    to: { circular: true },
  },
  {
    name: 'rules-are-pure',
    from: { path: pure },
    to: { pathNot: [pure, '^(node:)?crypto$', 'node_modules/zod/'] },
  },
  {
    name: 'rulesets-stand-apart',
    from: { path: '^src/rulesets/([^/]+)/' },
    to: { path: '^src/rulesets/[^/]+/', pathNot: '^src/rulesets/$1/' },
  },
  {
    name: 'shared-code-knows-no-ruleset',
    from: { pathNot: '^src/rulesets/' },
    to: { path: '^src/rulesets/[^/]+/' },
  },
  {
    name: 'outcomes-come-from-the-service',
    from: { pathNot: '^src/battle-outcome/' },
    to: { path: '^src/battle-outcome/rules/(judge|by-dice/)', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'driver-stays-in-storage',
    from: { pathNot: '^src/platform/storage/' },
    to: { path: 'node_modules/sqlite3/' },
  },
];

module.exports = {
  forbidden: forbidden.map((rule) => ({ severity: 'error', ...rule })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true, preserveSymlinks: true },
};
