// The recorded suite, which needs Node alone.
export default {
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: ['<rootDir>/__tests__/live/'],
  // Only a backstop against hangs: no test asserts on time.
  testTimeout: 300_000,
  // Jest never frees a test file's modules, and a large heap slows every process that a test starts.
  workerIdleMemoryLimit: '500MB',
  maxWorkers: '100%',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/.tools/', '<rootDir>/__tests__/fixtures/'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
};
