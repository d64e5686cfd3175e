import { listNames, plural } from '../../base/wording.js';
import { groupAcrossLines } from '../grouping.js';
import { inertLine } from '../inert.js';
import type { PlanSummary, Report } from '../model.js';
import {
  acceptedOf,
  byStanding,
  describeAcceptance,
  gateRemark,
  ignoreFile,
  notesOf,
  planErrors,
  uncountedOf,
  verdict,
} from '../phrases.js';
import {
  describeChanges,
  describeFate,
  describeNext,
  driftOf,
  NEXT_TITLE,
  SOURCE_NAMES,
  splitQuietPlans,
} from '../plan-phrases.js';
import { changesAsText } from './changes.js';
import { inBrief, inFull } from './findings.js';
import { hanging, penFor, titled, type Pen } from './pen.js';

/** For a terminal, where the last lines are the ones in view: the verdict comes last. */
export function formatText(report: Report, colour: boolean): string {
  const pen = penFor(report, colour);
  const { existing, ignored } = uncountedOf(report);
  const accepted = acceptedOf(report).map((finding) => {
    const details = [pen.words(finding.message), describeAcceptance(finding, pen)];
    return inBrief({ ...finding, severity: finding.acceptedBy.severity }, details, pen);
  });
  const drift = driftOf(report).map((entry) => {
    const what = entry.deleted ? 'deleted' : listNames(entry.attributes) || 'changed';
    const fate = describeFate(entry, pen);
    return `  ${inertLine(`${entry.address}: ${what}`)}${fate && `; the apply ${fate}`}${pen.inPlan(entry.plan)}`;
  });

  const paragraphs = [
    ...changesAsText(report, pen),
    ...groupAcrossLines(byStanding(report).gated).map((group) => inFull(group, ignoreFile(report), pen)),
    titled('Accepted by this pull request', accepted, pen),
    titled(NEXT_TITLE, report.next?.map((next) => `  ${next.step}. ${describeNext(next, pen)}`) ?? [], pen),
    titled(
      `${plural(existing.length, 'existing finding')}, not brought about by this change`,
      existing.map((finding) => inBrief(finding, [pen.words(finding.message)], pen)),
      pen,
    ),
    titled(
      plural(ignored.length, 'ignored finding'),
      ignored.map((finding) => inBrief(finding, [pen.words(`reason: ${finding.reason ?? ''}`)], pen)),
      pen,
    ),
    titled(`${plural(drift.length, 'resource')} changed outside Terraform`, drift, pen),
    notesOf(report)
      .map((note) => `${pen.paint('notice', 'note')} ${hanging(note, '  ')}`)
      .join('\n'),
    [
      ...planLines(report, pen),
      ...planErrors(report).map((error) => `${pen.paint('error', 'error')} ${hanging(error, '  ')}`),
      closingLines(report, pen),
    ].join('\n'),
  ];
  return `${paragraphs.filter((paragraph) => paragraph !== '').join('\n\n')}\n`;
}

function planLines(report: Report, pen: Pen): string[] {
  const { busy, quiet } = splitQuietPlans(report);
  const lines = busy.filter((plan) => plan.error === undefined).map((plan) => planLine(plan, pen));
  const names = quiet.map(({ path }) => inertLine(path));
  return quiet.length > 0 ? [...lines, `No changes in ${listNames(names, Infinity)}`] : lines;
}

function planLine({ path, changes, source }: PlanSummary, pen: Pen): string {
  const from = source ? pen.paint('faint', ` (source: ${SOURCE_NAMES[source]})`) : '';
  return `${inertLine(`${path}: ${describeChanges(changes)}`)}${from}`;
}

function closingLines(report: Report, pen: Pen): string {
  const others = Object.entries(uncountedOf(report)).flatMap(([status, { length }]) =>
    length > 0 ? `${length} ${status}` : [],
  );
  const title = verdict(report, others.length > 0 ? ` (${others.join(', ')})` : '');
  const line = pen.paint(report.conclusion === 'success' ? 'passed' : 'error', title);
  const remark = gateRemark(report);
  return remark === undefined ? line : `${remark}\n${line}`;
}
