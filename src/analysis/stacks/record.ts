import type { RuleContext } from '../context.js';

/** What is kept of a plan for the rules that compare plans. It is small, and holds no secret. */
export interface StackRecord {
  readonly plan: string;
}

export function recordStack({ trace }: RuleContext): StackRecord {
  return { plan: trace.plan.path };
}
