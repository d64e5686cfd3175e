import type { Span } from '../base/span.js';
import type { JudgedFinding } from '../finding/finding.js';
import type { Report } from './model.js';

const REPORT_FIELDS = [
  'schemaVersion',
  'conclusion',
  'counts',
  'mode',
  'failOn',
  'plans',
  'changes',
  'next',
  'notes',
  'configFiles',
] as const;
const SUBJECT_FIELDS = ['rule', 'severity', 'status', 'plan', 'address', 'fingerprint', 'file', 'line'] as const;
const DETAIL_FIELDS = [
  'message',
  'help',
  'fix',
  'excerpt',
  'reason',
  'moves',
  'relation',
  'check',
  'edges',
  'edits',
  'causes',
  'acceptedBy',
] as const;

/** The report that users store: fields are added, never changed, and only by being named here. */
export interface JsonReport extends Pick<Report, (typeof REPORT_FIELDS)[number]> {
  readonly findings: readonly JsonFinding[];
}

interface JsonFinding extends Pick<JudgedFinding, (typeof SUBJECT_FIELDS | typeof DETAIL_FIELDS)[number]> {
  /** The primary span first, where there is one. */
  readonly locations: readonly (Span & { readonly primary: boolean; readonly label?: string })[];
}

export function toJsonReport(report: Report): JsonReport {
  return { ...pick(report, REPORT_FIELDS), findings: report.findings.map(toJsonFinding) };
}

function toJsonFinding(finding: JudgedFinding): JsonFinding {
  const { file, line, column, endColumn, related = [] } = finding;
  const primary = file === undefined || line === undefined ? [] : [{ primary: true, file, line, column, endColumn }];
  const locations = [...primary, ...related.map((place) => ({ primary: false, ...place }))];
  return Object.assign(pick(finding, SUBJECT_FIELDS), { locations }, pick(finding, DETAIL_FIELDS));
}

function pick<Shape, Name extends keyof Shape>(value: Shape, names: readonly Name[]): Pick<Shape, Name> {
  const picked = {} as Pick<Shape, Name>;
  for (const name of names) picked[name] = value[name];
  return picked;
}
