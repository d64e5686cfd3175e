// The words for the verdict and the findings, in every format.
import { posix } from 'node:path';
import type { ChangeCounts } from '../analysis/change-list.js';
import { groupBy } from '../base/collections.js';
import { plural } from '../base/wording.js';
import type { Acceptance, JudgedFinding, Related } from '../finding/finding.js';
import { DEFAULT_CONFIG_FILE } from '../policy/policy.js';
import { isGated } from '../policy/verdict.js';
import { alikeIn, editsAmong, groupsOf, type FindingGroup } from './grouping.js';
import { inertLine } from './inert.js';
import type { Report } from './model.js';
import { listSome, PLAIN, type Style } from './style.js';

const SEVERITIES = ['error', 'warning', 'notice'] as const;
const MOST_ALIKE = 3;

/** "Failed: 2 errors, 1 warning · replaces 1, destroys 3" */
export function verdict(report: Report, aside = ''): string {
  const { replace, destroy } = totalChanges(report);
  const losses = [replace > 0 && `replaces ${replace}`, destroy > 0 && `destroys ${destroy}`].filter(Boolean);
  return [outcome(report) + aside, losses.join(', ')].filter(Boolean).join(' · ');
}

function outcome(report: Report): string {
  const { counts, conclusion, plans, failOn } = report;
  const unreadable = plans.filter((plan) => plan.error !== undefined).length;
  if (conclusion === 'failure' && unreadable === plans.length) return 'Failed: could not evaluate';
  if (plans.length === 0) return 'Passed: no plan to check';

  const accepted = groupBy(acceptedOf(report), ({ acceptedBy }) => acceptedBy.severity);
  const counted = (count: number, noun: string, remark = ''): string[] =>
    count > 0 ? [plural(count, noun) + remark] : [];
  const parts = [
    ...counted(unreadable, 'plan', ' could not be evaluated'),
    ...SEVERITIES.flatMap((severity) => counted(counts[`${severity}s`], severity)),
    ...SEVERITIES.flatMap((severity) => counted(accepted.get(severity)?.length ?? 0, severity, ' accepted')),
  ].join(', ');
  if (conclusion === 'failure') return `Failed: ${parts || 'could not finish'}`;
  if (failOn === 'never' && counts.errors > 0) return `Passed: ${parts}, but fail-on is never`;
  return `Passed: ${parts || (counts.existing > 0 ? 'no new findings' : 'no findings')}`;
}

/** Summed over the plans. */
export function totalChanges({
  plans,
}: Pick<Report, 'plans'>): Record<'add' | 'change' | 'replace' | 'destroy', number> {
  const sum = (kind: keyof ChangeCounts): number =>
    plans.reduce((total, plan) => total + (plan.changes?.[kind] ?? 0), 0);
  return { add: sum('add'), change: sum('change'), replace: sum('replace'), destroy: sum('destroy') };
}

/** Whether the whole job could be done, whatever it found. */
export function wasEvaluated(report: Report): boolean {
  if (report.plans.length === 0) return report.conclusion === 'success';
  return report.plans.every((plan) => plan.error === undefined);
}

/** Why each unreadable plan is so, with its path unless the cause names it already. */
export function planErrors({ plans }: Pick<Report, 'plans'>): string[] {
  return plans.flatMap(({ path, error }) => {
    if (error === undefined) return [];
    return error.includes(path) ? error : `${path}: ${error}`;
  });
}

/** Explains a verdict that neither the counts nor the title would lead one to expect. */
export function gateRemark({ failOn, counts }: Report): string | undefined {
  const failsForWarnings = failOn === 'warning' && counts.errors === 0 && counts.warnings > 0;
  return failsForWarnings ? 'Warnings fail this check, because fail-on is set to warning.' : undefined;
}

export function byStanding(report: Report): Record<'gated' | 'existing' | 'ignored', JudgedFinding[]> {
  const standing: ReturnType<typeof byStanding> = { gated: [], existing: [], ignored: [] };
  for (const finding of report.findings) {
    if (isGated(finding, report.mode)) standing.gated.push(finding);
    else standing[finding.status === 'ignored' ? 'ignored' : 'existing'].push(finding);
  }
  return standing;
}

export type AcceptedFinding = JudgedFinding & { readonly acceptedBy: Acceptance };

/** What the pull request's own edits hide or lower. */
export function acceptedOf({ findings }: Report): AcceptedFinding[] {
  return findings.filter((finding): finding is AcceptedFinding => finding.acceptedBy !== undefined);
}

/** The findings that do not count, less those that are listed as accepted. */
export function uncountedOf(report: Report): Record<'existing' | 'ignored', JudgedFinding[]> {
  const { existing, ignored } = byStanding(report);
  const isUnlisted = ({ acceptedBy }: JudgedFinding): boolean => !acceptedBy;
  return { existing: existing.filter(isUnlisted), ignored: ignored.filter(isUnlisted) };
}

/** ".tftether.yml:3 ignores it. Reason: Rebuilt nightly." */
export function describeAcceptance({ acceptedBy, reason }: AcceptedFinding, style: Style): string {
  const { side, label } = acceptedBy;
  const edit = side === 'base' ? `Removing ${style.place(acceptedBy, false)}` : style.place(acceptedBy);
  const why = reason !== undefined && !label.startsWith('switches') ? ` Reason: ${style.words(reason)}` : '';
  return `${edit} ${style.words(label)}.${why}`;
}

/** What a group of findings says: each message once, with the other addresses of which it is true. */
export function messagesOf(group: FindingGroup, style: Style): string[] {
  return alikeIn(group).map(([first, ...others]) => {
    const isNamed = first.address === group[0].address || first.message.includes(first.address);
    const also = first.rule === group[0].rule ? '' : `Also ${style.name(first.rule)}: `;
    const subject = also + (isNamed ? '' : `${style.name(first.address)}: `);
    const names = listSome(others, ({ address }) => style.name(address), MOST_ALIKE);
    return `${subject}${style.words(first.message)}${names && ` Likewise for ${names}.`}`;
  });
}

/** " and 32 more", where a group is about other addresses than its first. */
export function othersIn(group: FindingGroup): string {
  const others = new Set(group.map(({ address }) => address)).size - 1;
  return others > 0 ? ` and ${others} more` : '';
}

/** Less the lines that are named as its causes. */
export function relatedOf({ related = [], causes }: JudgedFinding): Related[] {
  const edits = editsAmong(causes);
  const isCause = ({ file, line, label }: Related): boolean =>
    label.startsWith('cause') && edits.some((edit) => edit.file === file && (edit.anchor ?? edit.line) === line);
  return related.filter((place) => !isCause(place));
}

/** The one whose fix is shown for the group. */
export function fixerOf(group: FindingGroup): JudgedFinding {
  return group.find(({ edits }) => edits?.length) ?? group.find(({ fix }) => fix) ?? group[0];
}

export function tellGroup(group: FindingGroup): string {
  return messagesOf(group, PLAIN).join('\n');
}

/** Whether a plan must be named beside a file, which does not tell it. */
export function planAmbiguity({ plans }: Report): (plan: string, file: string | undefined) => boolean {
  const plansByFolder = groupBy(plans, (plan) => posix.dirname(plan.path));
  return (plan, file) => {
    if (plans.length === 1) return false;
    const folder = posix.dirname(plan);
    return file === undefined || posix.dirname(file) !== folder || plansByFolder.get(folder)?.length !== 1;
  };
}

/** The run's notes, then the plans'. A note that several plans share is given once. */
export function notesOf(report: Report): string[] {
  const plansByNote = new Map<string, { first: string; count: number }>();
  for (const { path, notes = [] } of report.plans) {
    for (const note of notes) {
      const { first = path, count = 0 } = plansByNote.get(note) ?? {};
      plansByNote.set(note, { first, count: count + 1 });
    }
  }
  const ofPlans = Array.from(plansByNote, ([note, { first, count }]) => {
    if (report.plans.length === 1) return note;
    return `${count === 1 ? first : `${first} and ${plural(count - 1, 'other plan')}`}: ${note}`;
  });
  return [...report.notes, ...ofPlans];
}

/** The edits of a fix as a diff for each file. The source's literals are left out, so it is to read and not to apply. */
export function diffsOf({ edits = [] }: JudgedFinding): { file: string; line: number; diff: string }[] {
  const previewed = edits.filter(({ preview }) => preview !== undefined);
  return groupsOf(previewed, ({ file }) => file).map((own) => ({
    file: own[0].file,
    line: own[0].line,
    diff: own.map(({ line, preview = '' }) => (own.length > 1 ? `@@ line ${line} @@\n${preview}` : preview)).join('\n'),
  }));
}

/** The line of YAML that accepts this one finding under `ignore:`. A failed plan cannot be accepted. */
export function ignoreEntry({ rule, fingerprint, once }: JudgedFinding): string | undefined {
  if (rule === 'plan/failed') return undefined;
  const readsAsNumber = /^\d+(e\d+)?$/.test(fingerprint);
  return `- { fingerprint: ${readsAsNumber ? `"${fingerprint}"` : fingerprint}, reason: "Say why"${once ? ', once: true' : ''} }`;
}

/** Of several, each says what it accepts. */
export function ignoreEntries(group: FindingGroup): string[] {
  return group.flatMap((finding) => {
    const entry = ignoreEntry(finding);
    return entry === undefined
      ? []
      : group.length > 1
        ? `${entry} # ${inertLine(finding.rule === group[0].rule ? finding.address : finding.rule)}`
        : entry;
  });
}

/** Where a pull request can put that line. */
export function ignoreFile({ configFiles }: Report): string {
  return configFiles.at(-1) ?? DEFAULT_CONFIG_FILE;
}

/** At most `most` UTF-16 units, and never half a character. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
