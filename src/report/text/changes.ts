import { headingOf, remarksOn, subjectOf, tally, verbOf } from '../change-phrases.js';
import { isLoss } from '../grouping.js';
import type { Report } from '../model.js';
import { abridge, changesIn, outlineOf, withDepths, type CauseGroup } from '../outline.js';
import { titled, type Pen } from './pen.js';

/** A terminal cannot fold, so what is left over is only counted. */
const MOST_OTHERS = 20;
const MOST_LOSSES = 1000;
const VERB_WIDTH = 9;
const WIDEST_SUBJECT = 60;

/** In paragraphs. */
export function changesAsText(report: Report, pen: Pen): string[] {
  const { losses, others, unrelated } = outlineOf(report);
  const lossesIn = (groups: readonly CauseGroup[]): number => changesIn(groups).filter(isLoss).length;
  const part = (groups: readonly CauseGroup[], untitled?: string): string[] => {
    const [shown, rest] = abridge(groups, Math.min(lossesIn(groups), MOST_LOSSES) + MOST_OTHERS);
    const lines = shown.flatMap((group) => linesOf(group, untitled, pen));
    const more = pen.paint('faint', `  … and ${tally(changesIn(rest))} more, which the JSON report lists`);
    return rest.length > 0 ? [...lines, more] : lines;
  };
  return [
    part(losses, 'Replaced or destroyed').join('\n'),
    part(others, losses.length > 0 ? 'Other changes' : 'Changes').join('\n'),
    titled('Not from this pull request', part(unrelated), pen),
  ];
}

/** Without a base, a group is a plan, and `untitled` heads it. */
function linesOf(group: CauseGroup, untitled: string | undefined, pen: Pen): string[] {
  const plan = group.rows[0]?.changes[0].plan ?? '';
  const cause = headingOf(group, pen);
  const heading = cause ?? (untitled && pen.strong(untitled) + pen.inPlan(plan));
  const rows = withDepths(group.rows).map(({ row, depth }) => {
    const lead = ('  '.repeat(depth) + verbOf(row.changes[0])).padEnd(VERB_WIDTH);
    return { row, lead, subject: subjectOf(row, pen) };
  });
  const width = Math.max(...rows.map(({ lead, subject }) => Math.min(lead.length + subject.length, WIDEST_SUBJECT)));
  const lines = rows.map(({ row, lead, subject }) => {
    const [change] = row.changes;
    const remarks = remarksOn(row, pen);
    const needsPlan = !row.parent && (cause !== undefined || untitled === undefined);
    const inPlan = needsPlan ? pen.inPlan(change.plan, group.edits[0]?.file) : '';
    const rest = remarks ? `${subject.padEnd(width - lead.length)}  ${remarks}` : subject;
    return `  ${isLoss(change) ? pen.paint('removed', lead) : lead} ${rest}${inPlan}`;
  });
  return heading ? [heading, ...lines] : lines;
}
