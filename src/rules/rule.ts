import type { Location } from '../base/location.js';
import type { Tables } from '../providers/tables.js';
import type { Trace } from '../trace/model.js';

export type Severity = 'notice' | 'warning' | 'error';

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

/** One object per plan, so rules that share an analysis can remember it with `perPlan`. */
export interface RuleContext {
  readonly trace: Trace;
  readonly tables: Tables;
  /** Tells the reader that a rule could not run in full. Each text is shown once. */
  note(text: string): void;
}

/** Built from names and addresses, never from values. Plain text, not Markdown. */
export interface Finding {
  readonly address: string;
  readonly message: string;
  readonly help: string;
  /** Configuration or commands to paste. */
  readonly fix?: string | undefined;
  /** The names that tell this finding from another of its rule and address. They go into the fingerprint. */
  readonly members: readonly string[];
  readonly location: Location | undefined;
  /** Whether this apply brings it about, or changes something that it involves. */
  readonly isNew: boolean;
  /** Set where this finding is milder than its rule; the configured severity cannot raise it. */
  readonly atMost?: Severity | undefined;
  readonly moves?: readonly { readonly from: string; readonly to: string }[] | undefined;
  /** The id of the relation, for `reference/required` and `reference/undecided`. */
  readonly relation?: string | undefined;
  /** For a broken relation: what does point at the instances of its type instead. A few, for a picture. */
  readonly edges?: readonly { readonly from: string; readonly attribute: string; readonly to: string }[] | undefined;
}

export function perPlan<Result>(analyse: (context: RuleContext) => Result): (context: RuleContext) => Result {
  const results = new WeakMap<RuleContext, { result: Result }>();
  return (context) => {
    let cell = results.get(context);
    if (!cell) results.set(context, (cell = { result: analyse(context) }));
    return cell.result;
  };
}
