import type { Hash } from 'node:crypto';

/** Node's own, loaded on first use: `node:crypto` is slow to load, and a run without findings hashes nothing. */
export function createHash(algorithm: string): Hash {
  return process.getBuiltinModule('node:crypto').createHash(algorithm);
}
