import type { Cause, Comparison } from '../analysis/causes/model.js';
import type { Finding } from './finding.js';

export function causesOfFinding({ address, involves = [{ address }] }: Finding, comparison: Comparison): Cause[] {
  const causes = involves.flatMap((subject) => comparison.causesOf(subject));
  return [...new Map(causes.map((cause) => [JSON.stringify({ ...cause, via: undefined }), cause])).values()];
}
