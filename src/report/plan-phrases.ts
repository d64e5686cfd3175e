// The words for whole plans and stacks, in every format.
import type { ChangeCounts } from '../analysis/change-list.js';
import type { DriftEntry } from '../analysis/drift/audit.js';
import type { NextStack } from '../analysis/stacks/next.js';
import { listNames, plural } from '../base/wording.js';
import type { PlanSummary, Report } from './model.js';
import { byStanding } from './phrases.js';
import { listSome, type Style } from './style.js';

const MOST_READS = 3;

export function describeChanges(changes: PlanSummary['changes']): string {
  if (!changes) return 'failed, so its changes are unknown';
  const { add, change, replace, destroy } = changes;
  const four = `${add} to add, ${change} to change, ${replace} to replace, ${destroy} to destroy`;
  return [four, ...otherChanges(changes)].join(', ');
}

/** "1 to import", "2 outputs to change" */
export function otherChanges({ outputs, ...counts }: ChangeCounts): string[] {
  const kinds = (['import', 'move', 'forget', 'invoke'] as const).flatMap((kind) =>
    counts[kind] ? `${counts[kind]} to ${kind}` : [],
  );
  return outputs ? [...kinds, `${plural(outputs, 'output')} to change`] : kinds;
}

/** Of several plans, those of which there is nothing to say, and the others. */
export function splitQuietPlans(report: Report): Record<'quiet' | 'busy', PlanSummary[]> {
  const withFindings = new Set(byStanding(report).gated.map(({ plan }) => plan));
  const isQuiet = ({ path, changes }: PlanSummary): boolean =>
    report.plans.length > 1 && !withFindings.has(path) && !!changes && !Object.values(changes).some(Boolean);
  return { quiet: report.plans.filter(isQuiet), busy: report.plans.filter((plan) => !isQuiet(plan)) };
}

export const SOURCE_NAMES = {
  'saved-plan': 'saved plan',
  'working-directory': 'working directory',
  'plan-json': 'plan JSON alone',
} as const;

export function driftOf(report: Report): (DriftEntry & { readonly plan: string })[] {
  return report.plans.flatMap(({ path, drift = [] }) => drift.map((entry) => ({ ...entry, plan: path })));
}

/** Empty where the plan does not say. */
export function describeFate(
  { deleted, attributes, undone = [], kept = [], recreated }: DriftEntry,
  style: Style,
): string {
  if (deleted) return recreated === undefined ? '' : recreated ? style.strong('creates it again') : 'leaves it deleted';
  const which = (names: readonly string[]): string =>
    names.length < attributes.length ? listNames(names.map(style.name)) : names.length > 1 ? 'them' : 'it';
  const parts = [
    undone.length > 0 && `${style.strong('undoes')} ${which(undone)}`,
    kept.length > 0 && `keeps ${which(kept)}`,
  ];
  return parts.filter(Boolean).join(', and ');
}

export const NEXT_TITLE = 'Plan and apply in this order';

/** What to do with one stack once those of the steps before it are applied. */
export function describeNext({ stack, plan, reads, broken }: NextStack, style: Style): string {
  const name = style.name(stack);
  if (reads.length === 0) return `Apply ${name}.`;
  const read = ({ stack: from, outputs }: NextStack['reads'][number]): string =>
    `${listSome(outputs, style.name, MOST_READS)} of ${style.name(from)}`;
  const why = `It reads ${listSome(reads, read, MOST_READS)}`;
  if (broken) return `${style.strong('Mend')} ${name}, whose next plan fails; then plan and apply it. ${why}.`;
  return plan === undefined
    ? `Plan and apply ${name}. ${why}.`
    : `Plan ${name} ${style.strong('again')}, and apply that plan. ${why}, so its plan in this run will be out of date.`;
}
