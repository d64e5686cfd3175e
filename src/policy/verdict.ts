import type { JudgedFinding } from '../finding/finding.js';

export type Mode = 'pull-request' | 'audit';
export type FailOn = 'error' | 'warning' | 'never';

/** Whether the mode gates on the finding at all; `fail-on` then decides by severity. */
export function isGated(finding: JudgedFinding, mode: Mode): boolean {
  return finding.status === 'new' || (finding.status === 'existing' && mode === 'audit');
}

/** What `mode: auto` means for a workflow's event. */
export function modeOfEvent(eventName: string | undefined): Mode {
  return eventName === 'workflow_dispatch' || eventName === 'schedule' ? 'audit' : 'pull-request';
}
