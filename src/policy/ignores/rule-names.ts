import { PLAN_FAILED } from '../policy.js';
import { didYouMean } from '../suggest.js';
import { wildcard } from './patterns.js';

/** Why an ignore cannot use this name or pattern. The problem completes "The rule …". */
export function ruleProblem(
  rule: string,
  ruleNames: readonly string[],
): { problem: string; nextStep: string } | undefined {
  if (rule === PLAN_FAILED) {
    return { problem: 'cannot be ignored, because a failed plan was not checked.', nextStep: 'Mend the plan instead.' };
  }
  if (rule.includes('*') ? ruleNames.some(wildcard(rule)) : ruleNames.includes(rule)) return undefined;
  return { problem: 'is unknown.', nextStep: suggestRule(rule, ruleNames) };
}

export function suggestRule(written: string, ruleNames: readonly string[]): string {
  return didYouMean(written, ruleNames) ?? 'Run "tftether explain" for the list of rules.';
}
