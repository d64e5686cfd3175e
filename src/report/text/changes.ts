import { headingOf, remarksOn, subjectOf, tally, verbOf } from '../change-phrases.js';
import { isLoss } from '../grouping.js';
import type { Report } from '../model.js';
import { abridge, changesIn, outlineOf, withDepths, type CauseGroup } from '../outline.js';
import { titled, type Pen } from './pen.js';

/** A terminal cannot fold, so what is left over is only counted. */
const MOST_SHOWN = { losses: 1000, others: 20 };
const VERB_WIDTH = 9;
const WIDEST_SUBJECT = 60;

/** In paragraphs. */
export function changesAsText(report: Report, pen: Pen): string[] {
  const { losses, others, unrelated } = outlineOf(report);
  const part = (title: string, groups: readonly CauseGroup[], isTitled: boolean): string => {
    const [shown, rest] = abridge(groups, MOST_SHOWN);
    const lines = shown.flatMap((group) => linesOf(group, pen));
    if (rest.length > 0) lines.push(pen.paint('faint', `… and ${tally(changesIn(rest))}: see --format json`));
    return isTitled ? titled(title, lines, pen) : lines.join('\n');
  };
  const lacksCauses = [...losses, ...others].some(({ edits, unknown }) => edits.length === 0 && !unknown);
  return [
    part('Replaced or destroyed', losses, lacksCauses),
    part(losses.length > 0 ? 'Other changes' : 'Changes', others, lacksCauses || losses.length > 0),
    part('Not from this pull request', unrelated, true),
  ];
}

function linesOf(group: CauseGroup, pen: Pen): string[] {
  const { plan = '', causes } = group.rows[0]?.changes[0] ?? {};
  // Without a base, a group is a plan.
  const heading = causes ? headingOf(group, pen) : pen.inPlan(plan).trimStart();
  const rows = withDepths(group.rows).map(({ row, depth }) => {
    return { row, verb: '  '.repeat(depth) + verbOf(row.changes[0]), subject: subjectOf(row, pen) };
  });
  const verbWidth = Math.max(VERB_WIDTH, ...rows.map(({ verb }) => verb.length));
  const subjectWidth = Math.min(WIDEST_SUBJECT, Math.max(...rows.map(({ subject }) => subject.length)));
  const lines = rows.map(({ row, verb, subject }) => {
    const lead = verb.padEnd(verbWidth);
    const [change] = row.changes;
    const remarks = remarksOn(row, pen);
    const inPlan = causes && !row.parent ? pen.inPlan(change.plan, group.edits[0]?.file) : '';
    const rest = remarks ? `${subject.padEnd(subjectWidth)}  ${remarks}` : subject;
    return `  ${isLoss(change) ? pen.paint('removed', lead) : lead} ${rest}${inPlan}`;
  });
  return heading ? [heading, ...lines] : lines;
}
