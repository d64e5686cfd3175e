import { once } from '../base/collections.js';
import type { Tables } from '../providers/tables.js';
import type { Trace } from '../trace/model.js';
import type { Comparison } from './causes/model.js';

/** One object per plan, so rules that share an analysis can remember it with `perPlan`. */
export interface RuleContext {
  readonly trace: Trace;
  readonly tables: Tables;
  /** Undefined without a base that can be read. */
  readonly comparison?: Comparison | undefined;
  readonly isAudit?: boolean | undefined;
  /** Whether the run has other plans than this one. */
  readonly hasOtherPlans?: boolean | undefined;
  /** The worst severity at which a rule earlier in the list has reported this instance among its `losses`. */
  readonly reportedLosses?: ReadonlyMap<string, 'notice' | 'warning' | 'error'> | undefined;
  /** Tells the reader that a rule could not run in full. Each text is shown once. */
  note(text: string): void;
}

export const perPlan: <Result>(analyse: (context: RuleContext) => Result) => (context: RuleContext) => Result = once;
