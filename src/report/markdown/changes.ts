import type { Row } from '../cascades.js';
import { headingOf, remarksOn, subjectOf, tally, verbOf } from '../change-phrases.js';
import { isLoss } from '../grouping.js';
import type { Report } from '../model.js';
import { abridge, changesIn, outlineOf, withDepths, type CauseGroup } from '../outline.js';
import { folded, section, type Frame, type Section } from './budget.js';
import type { Page } from './page.js';

/** So that the findings start on the first screen. */
const MOST_SHOWN = { losses: 10, others: 5 };

export function changeSections(report: Report, page: Page): Section[] {
  const { losses, others, unrelated } = outlineOf(report);
  const open = (opening: string, groups: readonly CauseGroup[]): Section =>
    list({ opening, closing: '\n', noun: 'change' }, groups, page);
  const fold = (lead: string, groups: readonly CauseGroup[]): Section =>
    list(folded(lead + tally(changesIn(groups)), 'change'), groups, page);
  const [shownLosses, moreLosses] = abridge(losses, MOST_SHOWN);
  const [shownUnrelated, moreUnrelated] = abridge(unrelated, MOST_SHOWN);
  return [
    open('', shownLosses),
    fold('The rest of these: ', moreLosses),
    fold(losses.length > 0 ? 'Other changes: ' : 'Changes: ', others),
    open('### Not from this pull request\n\n', shownUnrelated),
    fold('The rest of these: ', moreUnrelated),
  ];
}

/** Each cause is an item with its changes beneath it, or on its line if it has only one and is folded away. */
function list(frame: Frame, groups: readonly CauseGroup[], page: Page): Section {
  const items = groups.flatMap((group) => withDepths(group.rows).map((item) => ({ ...item, group })));
  const render = ({ group, row, depth }: (typeof items)[number]): string => {
    const { plan, causes } = row.changes[0];
    // Without a base, a group is a plan.
    const planHeading = !causes && page.inPlan(plan) !== '' && page.strong(page.name(plan));
    const line = describe(row, row.parent || planHeading ? '' : page.inPlan(plan, group.edits[0]?.file), page);
    if (group.edits.length === 0 && !group.unknown && !planHeading) return `${'  '.repeat(depth)}- ${line}\n`;
    const more = group.more && row === group.rows.at(-1) ? `  - _and ${group.more} more, folded below_\n` : '';
    const nested = `${'  '.repeat(depth + 1)}- ${line}\n${more}`;
    if (row !== group.rows[0]) return nested;
    const heading = `- ${planHeading || (headingOf(group, page) ?? '')}`;
    return frame.isMinor && group.rows.length === 1 && !group.unknown
      ? `${heading} ${line}\n`
      : `${heading}\n${nested}`;
  };
  return section(frame, items, render, ({ row }) => row.changes.length);
}

function describe(row: Row, inPlan: string, page: Page): string {
  const [change] = row.changes;
  const verb = isLoss(change) ? page.strong(verbOf(change)) : verbOf(change);
  const remarks = remarksOn(row, page);
  return `${verb} ${subjectOf(row, page)}${inPlan}${remarks && `: ${remarks}`}`;
}
