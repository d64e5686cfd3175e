import { groupBy } from '../base/collections.js';
import type { JudgedFinding } from '../finding/finding.js';
import type { Rule, Run } from '../rules/rule.js';

/** Lets each rule, in the order of the list, look at its findings again with every plan of the run in view. */
export function settle(
  findings: readonly JudgedFinding[],
  rules: readonly Rule[],
  rest: Omit<Run, 'findingsOf'>,
): JudgedFinding[] {
  const byRule = groupBy(findings, ({ rule }) => rule);
  const run: Run = { ...rest, findingsOf: (id) => byRule.get(id) ?? [] };
  for (const rule of rules) {
    if (rule.settle)
      byRule.set(
        rule.id,
        run.findingsOf(rule.id).flatMap((finding) => rule.settle?.(finding, run) ?? []),
      );
  }
  return [...byRule.values()].flat();
}
