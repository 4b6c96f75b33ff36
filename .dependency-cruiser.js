const pure = '^src/(engine/|.*/rules/|dice/(dice|seed)\\.ts|battle-outcome/outcome\\.ts)';

module.exports = {
  forbidden: [
    {
      name: 'rules-are-pure',
      severity: 'error',
      from: { path: pure },
      to: { pathNot: [pure, '^(node:)?crypto$'] },
    },
    {
      name: 'rulesets-stand-apart',
      severity: 'error',
      from: { path: '^src/rulesets/([^/]+)/' },
      to: { path: '^src/rulesets/[^/]+/', pathNot: '^src/rulesets/$1/' },
    },
    {
      name: 'shared-code-knows-no-ruleset',
      severity: 'error',
      from: { pathNot: '^src/rulesets/' },
      to: { path: '^src/rulesets/[^/]+/' },
    },
    {
      name: 'driver-stays-in-storage',
      severity: 'error',
      from: { pathNot: '^src/storage/' },
      to: { path: 'node_modules/sqlite3/' },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true, preserveSymlinks: true },
};
