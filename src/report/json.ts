import type { Span } from '../base/span.js';
import type { JudgedFinding } from '../finding/finding.js';
import type { Report } from './model.js';

/** The report that users store: fields are added, never changed. */
export interface JsonReport extends Pick<
  Report,
  'schemaVersion' | 'conclusion' | 'mode' | 'failOn' | 'counts' | 'plans' | 'notes' | 'configFiles'
> {
  readonly findings: readonly JsonFinding[];
}

interface JsonFinding extends Pick<
  JudgedFinding,
  | 'rule'
  | 'severity'
  | 'status'
  | 'plan'
  | 'address'
  | 'message'
  | 'help'
  | 'fix'
  | 'fingerprint'
  | 'file'
  | 'line'
  | 'excerpt'
  | 'reason'
  | 'moves'
  | 'relation'
  | 'check'
  | 'edges'
  | 'edits'
> {
  /** The primary span first, where there is one. */
  readonly locations: readonly (Span & { readonly primary: boolean; readonly label?: string })[];
}

export function toJsonReport(report: Report): JsonReport {
  const { schemaVersion, conclusion, counts, findings, mode, failOn, plans, notes, configFiles } = report;
  return {
    schemaVersion,
    conclusion,
    counts,
    findings: findings.map(toJsonFinding),
    mode,
    failOn,
    plans,
    notes,
    configFiles,
  };
}

function toJsonFinding(finding: JudgedFinding): JsonFinding {
  const { rule, severity, status, plan, address, message, help, fix, fingerprint, file, line } = finding;
  const { column, endColumn, related = [], excerpt, reason, moves, relation, check, edges, edits } = finding;
  const primary = file === undefined || line === undefined ? [] : [{ primary: true, file, line, column, endColumn }];
  const locations = [...primary, ...related.map((place) => ({ primary: false, ...place }))];
  return {
    ...{ rule, severity, status, plan, address, message, help, fix, fingerprint, file, line, locations },
    ...{ excerpt, reason, moves, relation, check, edges, edits },
  };
}
