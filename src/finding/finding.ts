import type { Cause, Subject } from '../analysis/causes/model.js';
import type { Span } from '../base/span.js';

export type Severity = 'notice' | 'warning' | 'error';

/** The address of a finding that is about no one block. */
export const WHOLE_PLAN = 'plan';

const MOST_RELATED = 20;

/** Built from names and addresses, never from values. Plain text, not Markdown, and no line numbers. */
export interface Finding {
  readonly address: string;
  readonly message: string;
  readonly help: string;
  /** Configuration or commands to paste. */
  readonly fix?: string | undefined;
  /** The names that tell this finding from another of its rule and address. They go into the fingerprint. */
  readonly members: readonly string[];
  /** The primary span. */
  readonly location: Span | undefined;
  readonly related?: readonly Related[] | undefined;
  /** The fix as text edits, where it is safe to write. */
  readonly edits?: readonly Edit[] | undefined;
  /** Whether this apply brings it about, or changes something that it involves. */
  readonly isNew: boolean;
  /** The changes that bring it about, which give it its causes. The default is any change at its address. */
  readonly involves?: readonly Subject[] | undefined;
  /** In place of those, where a rule knows the edit itself and it is to no resource. */
  readonly causedBy?: readonly Cause[] | undefined;
  /** The instances whose destruction it reports, so that no later rule reports them again. */
  readonly losses?: readonly string[] | undefined;
  /** What it shares with others of its rule, which reports may then show as one. Plain words. */
  readonly group?: string | undefined;
  /** Set where this finding is milder than its rule; the configured severity cannot raise it. */
  readonly atMost?: Severity | undefined;
  readonly moves?: readonly { readonly from: string; readonly to: string }[] | undefined;
  /** The id of the relation, for `reference/required` and `reference/undecided`. */
  readonly relation?: string | undefined;
  /** For a broken relation: what does point at the instances of its type instead. A few, for a picture. */
  readonly edges?: readonly { readonly from: string; readonly attribute: string; readonly to: string }[] | undefined;
}

/** Another place that takes part, such as a stop on a secret's way. */
export interface Related extends Span {
  readonly label: string;
}

export interface Acceptance extends Related {
  /** `base` for a removed line or file. */
  readonly side: 'head' | 'base';
  /** What the finding would count as. */
  readonly severity: Severity;
}

/** Puts `text` in place of what lies between two positions. Lines and columns count as in a `Span`. */
export interface Edit {
  readonly file: string;
  /** Of the file as it was planned. */
  readonly hash: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly text: string;
  /** The lines that it and the edits beside it take away and add, as in a diff, without the file's literals. */
  readonly preview?: string | undefined;
}

/** A finding with the team's policy applied, as reports list it. */
export interface JudgedFinding
  extends Partial<Span>, Omit<Finding, 'members' | 'location' | 'isNew' | 'atMost' | 'involves' | 'causedBy'> {
  readonly rule: string;
  readonly severity: Severity;
  readonly status: 'new' | 'existing' | 'ignored';
  readonly plan: string;
  readonly fingerprint: string;
  /** The source line, with its literal values left out. */
  readonly excerpt?: string | undefined;
  /** The id of the team's check that failed or is undecided. */
  readonly check?: string | undefined;
  /** Absent without a base. */
  readonly causes?: readonly Cause[] | undefined;
  /** It is about one apply, so the entry that is offered to accept it has `once: true`. */
  readonly once?: boolean | undefined;
  /** The pull request's own edit to the configuration or an inline ignore, without which it would count in full. */
  readonly acceptedBy?: Acceptance | undefined;
  /** Why it is ignored. */
  readonly reason?: string | undefined;
}

/** Leaves out repeats, and what is not in the repository. Of a long list, the two ends are kept. */
export function relate(places: readonly (readonly [label: string, span: Span | undefined])[]): Related[] {
  const known = [...new Map(places)].flatMap(([label, span]) => (span ? { label, ...span } : []));
  return known.toSpliced(MOST_RELATED / 2, Math.max(0, known.length - MOST_RELATED));
}
