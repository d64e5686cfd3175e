import type { Finding, Severity } from '../rules/rule.js';

export type Mode = 'pull-request' | 'audit';
export type FailOn = 'error' | 'warning' | 'never';

/** A finding with the team's policy applied, as reports list it. */
export interface JudgedFinding extends Pick<
  Finding,
  'address' | 'message' | 'help' | 'fix' | 'moves' | 'relation' | 'edges'
> {
  readonly rule: string;
  readonly severity: Severity;
  readonly status: 'new' | 'existing' | 'ignored';
  readonly plan: string;
  readonly fingerprint: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  /** The source line, with its literal values left out. */
  readonly excerpt?: string | undefined;
  /** The id of the team's check that failed or is undecided. */
  readonly check?: string | undefined;
  /** Why it is ignored. */
  readonly reason?: string | undefined;
}

/** Whether the mode gates on the finding at all; `fail-on` then decides by severity. */
export function isGated(finding: JudgedFinding, mode: Mode): boolean {
  return finding.status === 'new' || (finding.status === 'existing' && mode === 'audit');
}

/** What `mode: auto` means for a workflow's event. */
export function modeOfEvent(eventName: string | undefined): Mode {
  return eventName === 'workflow_dispatch' || eventName === 'schedule' ? 'audit' : 'pull-request';
}
