import type { JudgedFinding, Severity } from '../finding/finding.js';
import { PLAN_FAILED } from './policy.js';
import { isGated, type FailOn, type Mode } from './verdict.js';

interface Gate {
  readonly mode: Mode;
  readonly failOn: FailOn;
  /** False when a plan could not be read, which fails the gate whatever `failOn` says. */
  readonly allEvaluated: boolean;
}

interface Decision {
  readonly conclusion: 'success' | 'failure';
  readonly counts: Record<'errors' | 'warnings' | 'notices' | 'existing' | 'ignored', number>;
  readonly findings: JudgedFinding[];
}

export const RANK: Readonly<Record<Severity, number>> = { notice: 1, warning: 2, error: 3 };
const FAILING_RANK: Readonly<Record<FailOn, number>> = { ...RANK, never: Infinity };

export function decide(findings: readonly JudgedFinding[], { mode, failOn, allEvaluated }: Gate): Decision {
  const counts = { errors: 0, warnings: 0, notices: 0, existing: 0, ignored: 0 };
  let fails = !allEvaluated;
  for (const finding of findings) {
    if (isGated(finding, mode)) {
      counts[`${finding.severity}s`] += 1;
      fails ||= RANK[finding.severity] >= FAILING_RANK[failOn] || finding.rule === PLAN_FAILED;
    } else {
      counts[finding.status === 'ignored' ? 'ignored' : 'existing'] += 1;
    }
  }
  return { conclusion: fails ? 'failure' : 'success', counts, findings: worstFirst(findings, mode) };
}

/** What the mode gates on, then what exists already, then what is ignored. Ties keep the order of the plan. */
function worstFirst(findings: readonly JudgedFinding[], mode: Mode): JudgedFinding[] {
  const tier = (finding: JudgedFinding): number => (isGated(finding, mode) ? 0 : finding.status === 'existing' ? 1 : 2);
  return findings.toSorted(
    (a, b) =>
      tier(a) - tier(b) ||
      RANK[b.severity] - RANK[a.severity] ||
      compareText(a.rule, b.rule) ||
      compareText(a.plan, b.plan) ||
      compareText(a.file ?? '', b.file ?? '') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
}

// Not localeCompare: the order must not depend on the machine.
function compareText(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}
