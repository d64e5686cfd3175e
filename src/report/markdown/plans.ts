import { groupBy } from '../../base/collections.js';
import { listNames, plural } from '../../base/wording.js';
import { groupsOf } from '../grouping.js';
import type { Report } from '../model.js';
import { byStanding } from '../phrases.js';
import {
  describeChanges,
  describeFate,
  describeNext,
  driftOf,
  NEXT_TITLE,
  otherChanges,
  SOURCE_NAMES,
  splitQuietPlans,
} from '../plan-phrases.js';
import { listSome } from '../style.js';
import { section, type Section } from './budget.js';
import { code } from './escape.js';
import type { Page } from './page.js';
import { stacksPicture } from './picture.js';

const MOST_QUIET = 30;

/** For a run of one plan. */
export function planLine({ plans }: Report): Section {
  const evaluated = plans.length > 1 ? [] : plans.filter((plan) => plan.error === undefined);
  return section({ opening: '', closing: '', noun: 'plan' }, evaluated, ({ path, changes, source }) => {
    return `Plan ${code(path)}: **${describeChanges(changes)}**${source ? ` (source: ${SOURCE_NAMES[source]})` : ''}\n\n`;
  });
}

/** For a run of several: a row for each, but one line for all that have no changes. */
export function planTable(report: Report, page: Page): Section[] {
  if (report.plans.length < 2) return [];
  const { busy, quiet } = splitQuietPlans(report);
  const findingsByPlan = groupBy(byStanding(report).gated, (finding) => finding.plan);
  const hasOthers = busy.some(({ changes }) => changes && otherChanges(changes).length > 0);
  const others = (cell: string): string[] => (hasOthers ? [cell] : []);
  const header = row([
    'Plan',
    'Add',
    'Change',
    'Replace',
    'Destroy',
    ...others('Also'),
    'Errors',
    'Warnings',
    'Source',
  ]);
  const opening = `### Plans\n\n${header}|:--|--:|--:|--:|--:|${hasOthers ? ':--|' : ''}--:|--:|:--|\n`;
  const table = section({ opening, closing: '\n', noun: 'plan' }, busy, ({ path, error, changes, source }) => {
    if (error !== undefined) return row([code(path), '', '', '', '', ...others(''), '', '', '❌ unreadable']);
    const found = (severity: string): number | string =>
      stressed(findingsByPlan.get(path)?.filter((finding) => finding.severity === severity).length ?? 0);
    const counts = changes
      ? [changes.add, changes.change, stressed(changes.replace), stressed(changes.destroy)]
      : ['', '', '', ''];
    const also = others(changes ? otherChanges(changes).join(', ') : '');
    return row([code(path), ...counts, ...also, found('error'), found('warning'), source ? SOURCE_NAMES[source] : '']);
  });
  const line = (): string => `No changes in ${listSome(quiet, ({ path }) => page.name(path), MOST_QUIET)}.\n\n`;
  const frame = { opening: '', closing: '', noun: 'plan' };
  return [table, section(frame, quiet.slice(0, 1), line, () => quiet.length)];
}

function stressed(count: number): number | string {
  return count > 0 ? `**${count}**` : 0;
}

export function nextSections({ next = [] }: Report, page: Page): Section[] {
  const steps = groupsOf(next, ({ step }) => step);
  const items = steps.flatMap((stacks, at) => stacks.map((stack) => ({ stack, stacks, marker: `${at + 1}. ` })));
  const frame = { opening: `### ${NEXT_TITLE}\n\n`, closing: '\n', noun: 'stack' };
  const list = section(frame, items, ({ stack, stacks, marker }) => {
    if (stacks.length === 1) return `${marker}${describeNext(stack, page)}\n`;
    const lead = stack === stacks[0] ? `${marker}In any order:\n` : '';
    return `${lead}${' '.repeat(marker.length)}- ${describeNext(stack, page)}\n`;
  });
  const picture = page.pictures ? stacksPicture(next) : undefined;
  return [list, section({ opening: '', closing: '\n\n', noun: 'picture' }, picture ? [picture] : [], String)];
}

export function driftTable(report: Report, page: Page): Section {
  const drift = driftOf(report);
  const heading = `### ${plural(drift.length, 'resource')} changed outside Terraform`;
  const opening = `${heading}\n\n${row(['Resource', 'What changed', 'The apply'])}|:--|:--|:--|\n`;
  return section({ opening, closing: '\n', noun: 'changed resource' }, drift, (entry) =>
    row([
      code(entry.address) + page.inPlan(entry.plan),
      entry.deleted ? 'deleted' : listNames(entry.attributes.map(code)),
      describeFate(entry, page) || 'the plan does not say',
    ]),
  );
}

function row(cells: readonly (string | number)[]): string {
  return `| ${cells.join(' | ')} |\n`;
}
