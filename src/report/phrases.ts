// What every format says in the same words.
import type { Span } from '../base/span.js';
import { plural } from '../base/wording.js';
import type { JudgedFinding } from '../finding/finding.js';
import { DEFAULT_CONFIG_FILE } from '../policy/policy.js';
import { isGated } from '../policy/verdict.js';
import type { Drift, PlanSummary, Report } from './model.js';

/** "Failed: 2 errors, 1 warning" */
export function verdict(report: Report): string {
  const { errors, warnings, notices } = report.counts;
  const unreadable = report.plans.filter((plan) => plan.error !== undefined).length;
  if (report.conclusion === 'failure' && unreadable === report.plans.length) return 'Failed: could not evaluate';
  if (report.plans.length === 0) return 'Passed: no plan to check';

  const parts = [
    unreadable > 0 && `${plural(unreadable, 'plan')} could not be evaluated`,
    errors > 0 && plural(errors, 'error'),
    warnings > 0 && plural(warnings, 'warning'),
    notices > 0 && plural(notices, 'notice'),
  ].filter((part) => part !== false);
  if (report.conclusion === 'failure') return `Failed: ${parts.join(', ') || 'could not finish'}`;
  return `Passed: ${parts.join(', ') || (report.counts.existing > 0 ? 'no new findings' : 'no findings')}`;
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

/** Explains a verdict that the counts alone would not lead one to expect. */
export function gateRemark({ failOn, counts, conclusion }: Report): string | undefined {
  if (failOn === 'never' && conclusion === 'success' && counts.errors + counts.warnings > 0) {
    return 'Findings do not fail this check, because fail-on is set to never.';
  }
  if (failOn === 'warning' && counts.errors === 0 && counts.warnings > 0) {
    return 'Warnings fail this check, because fail-on is set to warning.';
  }
  return undefined;
}

export function byStanding(report: Report): Record<'gated' | 'existing' | 'ignored', JudgedFinding[]> {
  const standing: ReturnType<typeof byStanding> = { gated: [], existing: [], ignored: [] };
  for (const finding of report.findings) {
    if (isGated(finding, report.mode)) standing.gated.push(finding);
    else standing[finding.status === 'ignored' ? 'ignored' : 'existing'].push(finding);
  }
  return standing;
}

export function describeChanges(changes: PlanSummary['changes']): string {
  if (!changes) return 'failed, so its changes are unknown';
  const { add, change, replace, destroy } = changes;
  return `${add} to add, ${change} to change, ${replace} to replace, ${destroy} to destroy`;
}

export const SOURCE_NAMES = {
  'saved-plan': 'saved plan',
  'working-directory': 'working directory',
  'plan-json': 'plan JSON alone',
} as const;

export function driftOf(report: Report): (Drift & { readonly plan: string })[] {
  return report.plans.flatMap(({ path, drift = [] }) => drift.map((entry) => ({ ...entry, plan: path })));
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

export function placeOf({ file, line }: Partial<Span>): string | undefined {
  return file === undefined || line === undefined ? file : `${file}:${line}`;
}

/** The line of YAML that accepts this one finding under `ignore:`. A failed plan cannot be accepted. */
export function ignoreEntry({ rule, fingerprint }: JudgedFinding): string | undefined {
  if (rule === 'plan/failed') return undefined;
  const readsAsNumber = /^\d+(e\d+)?$/.test(fingerprint);
  return `- { fingerprint: ${readsAsNumber ? `"${fingerprint}"` : fingerprint}, reason: "Say why" }`;
}

/** Where a pull request can put that line. */
export function ignoreFile({ configFiles }: Report): string {
  return configFiles.at(-1) ?? DEFAULT_CONFIG_FILE;
}

/** At most `most` UTF-16 units, and never half a character. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
