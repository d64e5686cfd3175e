// Grouping is presentation only: the JSON report, SARIF and the counts keep every change and every finding.
import type { Cause } from '../analysis/causes/model.js';
import type { PlannedChange } from '../analysis/change-list.js';
import { withoutKeys } from '../base/address.js';
import { appendTo, groupBy } from '../base/collections.js';
import type { JudgedFinding } from '../finding/finding.js';

export type EditCause = Cause & { readonly kind: 'edit'; readonly file: string };
export type Group<Item> = readonly [Item, ...Item[]];
export type FindingGroup = Group<JudgedFinding>;

/** In the order of their first items. */
export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...groupBy(items, keyOf).values()] as [Item, ...Item[]][];
}

export function isLoss({ action }: PlannedChange): boolean {
  return action === 'replace' || action === 'delete';
}

/** One for each line. */
export function editsAmong(causes: readonly Cause[] = []): EditCause[] {
  const edits = causes.filter((cause): cause is EditCause => cause.kind === 'edit' && cause.file !== undefined);
  return edits.length > 1 ? groupsOf(edits, lineKey).map(([edit]) => edit) : edits;
}

/** Those that bring about its action, and do not merely come along with a replacement. */
export function decidingCauses({ causes, incidental }: PlannedChange): readonly Cause[] | undefined {
  return incidental ? causes?.filter((_, at) => !incidental.includes(at)) : causes;
}

export function lineKey({ file = '', line, side }: Cause): string {
  return `${file}:${line ?? ''}${side === 'base' ? '-' : '+'}`;
}

/** Each edited line that replaces or destroys, with all that it loses in every plan. Lost data comes first. */
export function lossesByEdit(changes: readonly PlannedChange[]): { edit: EditCause; losses: PlannedChange[] }[] {
  const losses = changes.filter(isLoss).sort((a, b) => Number(b.holdsData ?? 0) - Number(a.holdsData ?? 0));
  const byLine = new Map<string, { edit: EditCause; loss: PlannedChange }[]>();
  for (const loss of losses)
    for (const edit of editsAmong(decidingCauses(loss))) appendTo(byLine, lineKey(edit), { edit, loss });
  return Array.from(byLine.values(), (entries) => ({
    edit: entries[0]?.edit as EditCause,
    losses: entries.map(({ loss }) => loss),
  }));
}

/** Findings on one line that have one cause and one fix. */
export function groupFindings(findings: readonly JudgedFinding[]): FindingGroup[] {
  return groupsOf(findings, keyOnLine);
}

/** The same, and on any lines: findings that their rule puts under one heading, and an output with its broken reader. */
export function groupAcrossLines(findings: readonly JudgedFinding[]): FindingGroup[] {
  const keyOf = (finding: JudgedFinding): string => {
    const { rule, severity, status, plan, group } = finding;
    return group === undefined ? keyOnLine(finding) : JSON.stringify([rule, severity, status, plan, group]);
  };
  const outputKey = ({ plan, address }: JudgedFinding): string => `${plan}\n${address}`;
  const broken = findings.filter(({ rule }) => rule === 'output/reader-broken').reverse();
  const firstReaders = new Map(broken.map((finding) => [outputKey(finding), finding]));
  return groupsOf(findings, (finding) => {
    const isOfOutput = finding.rule === 'output/removed' || finding.rule === 'output/type-changed';
    return keyOf((isOfOutput && firstReaders.get(outputKey(finding))) || finding);
  });
}

function keyOnLine(finding: JudgedFinding): string {
  const { rule, severity, status, plan, file, line, help, fix, relation, causes = [] } = finding;
  const causeKeys = new Set(causes.map((cause) => (cause.kind === 'edit' ? lineKey(cause) : cause.kind)));
  const place = file === undefined ? withoutKeys(finding.address) : [file, line];
  return JSON.stringify([rule, severity, status, plan, place, help, fix, relation, [...causeKeys].sort()]);
}

/** Splits a group by what its messages say apart from their addresses, so that telling it once hides nothing. */
export function alikeIn(findings: FindingGroup): FindingGroup[] {
  if (findings.length === 1) return [findings];
  return groupsOf(findings, ({ address, message, moves = [], group }) => {
    const addresses = [address, ...moves.map(({ to }) => to)].sort((a, b) => b.length - a.length);
    return group ?? withoutKeys(addresses.reduce((text, one) => text.replaceAll(one, ''), message));
  });
}
