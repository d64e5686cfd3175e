import { once } from '../base/collections.js';
import type { Tables } from '../providers/tables.js';
import type { Trace } from '../trace/model.js';

/** One object per plan, so rules that share an analysis can remember it with `perPlan`. */
export interface RuleContext {
  readonly trace: Trace;
  readonly tables: Tables;
  /** Tells the reader that a rule could not run in full. Each text is shown once. */
  note(text: string): void;
}

export const perPlan: <Result>(analyse: (context: RuleContext) => Result) => (context: RuleContext) => Result = once;
