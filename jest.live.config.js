import recorded from './jest.config.js';

// The live suite, which runs Terraform and the other real programs from the PATH.
export default { ...recorded, testMatch: ['<rootDir>/__tests__/live/**/*.test.ts'], testPathIgnorePatterns: [] };
