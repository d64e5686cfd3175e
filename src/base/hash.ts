/** `node:crypto` is slow to load, and a run without findings hashes nothing. */
export function hexDigest(algorithm: string, data: string | Uint8Array): string {
  return process.getBuiltinModule('node:crypto').hash(algorithm, data);
}
