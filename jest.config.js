const shared = {
  testEnvironment: 'node',
  transform: { '^.+\\.ts$': ['ts-jest', { tsconfig: 'test/tsconfig.json' }] },
  moduleNameMapper: { '^d3-delaunay$': '<rootDir>/node_modules/d3-delaunay/dist/d3-delaunay.js' },
  setupFiles: ['reflect-metadata'],
  roots: ['<rootDir>/test'],
};

module.exports = {
  testTimeout: 120_000,
  workerIdleMemoryLimit: '1500MB',
  projects: [
    { ...shared, displayName: 'product', testPathIgnorePatterns: ['/test/browser/', '/test/install/'] },
    { ...shared, displayName: 'browser', roots: ['<rootDir>/test/browser'] },
    { ...shared, displayName: 'install', roots: ['<rootDir>/test/install'] },
  ],
};
