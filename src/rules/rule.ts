import type { RuleContext } from '../analysis/context.js';
import type { Finding, Severity } from '../finding/finding.js';

export interface Rule {
  readonly id: string;
  readonly severity: Severity;
  /** One line: what it catches. */
  readonly summary: string;
  /** A short paragraph for `tftether explain`: why it matters, the fix, and what no plan can show. */
  readonly explanation: string;
  /** Pure. It returns a promise only to load a heavy library on demand. */
  check(context: RuleContext): Iterable<Finding> | Promise<Iterable<Finding>>;
}
