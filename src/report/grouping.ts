// Grouping is presentation only: the JSON report, SARIF and the counts keep every change and every finding.
import type { Cause } from '../analysis/causes/model.js';
import type { PlannedChange } from '../analysis/change-list.js';
import { appendTo, groupBy } from '../base/collections.js';
import type { JudgedFinding } from '../finding/finding.js';

export type EditCause = Cause & { readonly kind: 'edit'; readonly file: string };

/** Never empty. */
export type FindingGroup = readonly [JudgedFinding, ...JudgedFinding[]];

export function isLoss({ action }: PlannedChange): boolean {
  return action === 'replace' || action === 'delete';
}

export function editsAmong(causes: readonly Cause[] = []): EditCause[] {
  return causes.filter((cause): cause is EditCause => cause.kind === 'edit' && cause.file !== undefined);
}

export function lineKey({ file, line, side }: Cause): string {
  return `${side === 'base' ? '-' : '+'}${line ?? ''} ${file ?? ''}`;
}

/** Each edited line that replaces or destroys, with all that it loses in every plan. Lines that lose data come first. */
export function lossesByEdit(changes: readonly PlannedChange[]): { edit: EditCause; losses: PlannedChange[] }[] {
  const byLine = new Map<string, { edit: EditCause; change: PlannedChange }[]>();
  for (const change of changes.filter(isLoss)) {
    for (const edit of editsAmong(change.causes)) appendTo(byLine, lineKey(edit), { edit, change });
  }
  return Array.from(byLine.values(), (entries) => ({
    edit: entries[0]?.edit as EditCause,
    losses: [...new Set(entries.map(({ change }) => change))].sort(dataFirst),
  })).sort((a, b) => dataFirst(a.losses[0], b.losses[0]));
}

function dataFirst(a: PlannedChange | undefined, b: PlannedChange | undefined): number {
  return Number(b?.holdsData ?? false) - Number(a?.holdsData ?? false);
}

/** Findings that have one cause and one fix, in the order of their first ones. */
export function groupFindings(findings: readonly JudgedFinding[]): FindingGroup[] {
  const groups = groupBy(findings, (finding) => {
    const { rule, severity, status, plan, file, line, help, fix } = finding;
    return JSON.stringify([
      rule,
      severity,
      status,
      plan,
      file,
      line,
      help,
      fix,
      editsAmong(finding.causes).map(lineKey),
    ]);
  });
  return [...groups.values()] as unknown as FindingGroup[];
}
