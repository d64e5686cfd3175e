import type { ChangeCounts, PlannedChange } from '../analysis/change-list.js';
import type { DriftEntry } from '../analysis/drift/audit.js';
import type { NextStack } from '../analysis/stacks/next.js';
import type { JudgedFinding } from '../finding/finding.js';
import type { FailOn, Mode } from '../policy/verdict.js';
import type { SourceKind } from '../trace/model.js';

/** The result of a check, redacted. */
export interface Report {
  readonly schemaVersion: 1;
  readonly conclusion: 'success' | 'failure';
  readonly mode: Mode;
  readonly failOn: FailOn;
  /** By severity, the findings that the mode gates on; then those that it does not. */
  readonly counts: Readonly<Record<'errors' | 'warnings' | 'notices' | 'existing' | 'ignored', number>>;
  readonly plans: readonly PlanSummary[];
  readonly changes: readonly PlannedChange[];
  /** Where other stacks read an output that changes: those stacks and their producers, in order. */
  readonly next?: readonly NextStack[] | undefined;
  /** Every finding, the worst first. */
  readonly findings: readonly JudgedFinding[];
  /** About the run as a whole, such as an expired or unused ignore. */
  readonly notes: readonly string[];
  /** The configuration files that were read. */
  readonly configFiles: readonly string[];
}

export interface PlanSummary {
  readonly path: string;
  /** Why the plan could not be evaluated, and the next step. It fails the gate, and the fields below are absent. */
  readonly error?: string | undefined;
  readonly source?: SourceKind | undefined;
  readonly changes?: Readonly<ChangeCounts> | undefined;
  /** The root outputs that change. */
  readonly outputs?: readonly PlannedChange[] | undefined;
  readonly invocations?: readonly PlannedChange[] | undefined;
  /** What could not be checked in full, and why. */
  readonly notes?: readonly string[] | undefined;
  /** In an audit: what was changed outside Terraform, by name only. */
  readonly drift?: readonly DriftEntry[] | undefined;
}
