import { distinctCauses, type Cause, type Comparison } from '../analysis/causes/model.js';
import type { Finding } from './finding.js';

export function causesOfFinding({ address, involves = [{ address }] }: Finding, comparison: Comparison): Cause[] {
  return distinctCauses(involves.flatMap((subject) => comparison.causesOf(subject)));
}
