import type { Cause } from '../analysis/causes/model.js';
import type { RuleContext } from '../analysis/context.js';
import type { StackRecord } from '../analysis/stacks/record.js';
import type { Finding, JudgedFinding, Severity } from '../finding/finding.js';
import { Base } from '../plan/base/base.js';
import type { Checkout } from '../plan/model.js';

export interface Rule {
  readonly id: string;
  readonly severity: Severity;
  /** One line: what it catches. */
  readonly summary: string;
  /** A short paragraph for `tftether explain`: why it matters, the fix, and what no plan can show. */
  readonly explanation: string;
  /** Pure. It returns a promise only to load a heavy library on demand. */
  check(context: RuleContext): Iterable<Finding> | Promise<Iterable<Finding>>;
  /** Once every plan is checked: gives each of the rule's findings back, perhaps reworded, or withdraws it. */
  settle?(finding: JudgedFinding, run: Run): JudgedFinding | undefined;
  /** For what is about no plan of the run, such as a stack that is deleted. `plan` is then its folder. */
  checkRun?(run: Run): Promise<Iterable<Finding & { readonly plan: string; readonly causes?: readonly Cause[] }>>;
}

/** What is left of a run's plans once each has been checked. One object per run. */
export interface Run {
  readonly checkout: Checkout;
  readonly base: Base | undefined;
  readonly stacks: readonly StackRecord[];
  /** Those of rules earlier in the list are settled already. */
  findingsOf(rule: string): readonly JudgedFinding[];
}
