import { listNames, plural } from '../base/wording.js';
import type { JudgedFinding } from '../finding/finding.js';
import { inertLine, inertLines } from './inert.js';
import type { PlanSummary, Report } from './model.js';
import {
  byStanding,
  describeChanges,
  driftOf,
  gateRemark,
  ignoreEntry,
  ignoreFile,
  notesOf,
  placeOf,
  planErrors,
  SOURCE_NAMES,
  verdict,
} from './phrases.js';

const STYLES = { error: '1;31', warning: '1;33', notice: '1;34', passed: '1;32', strong: '1', faint: '2', help: '36' };

interface Pen {
  paint(style: keyof typeof STYLES, text: string): string;
  /** Names the plan, where there are several to tell apart. */
  inPlan(path: string): string;
}

/** For a terminal, where the last lines are the ones in view: the verdict comes last. */
export function formatText(report: Report, colour: boolean): string {
  const pen: Pen = {
    paint: (style, text) => (colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text),
    inPlan: (path) => (report.plans.length > 1 ? `  ${pen.paint('faint', `in ${inertLine(path)}`)}` : ''),
  };
  const { gated, existing, ignored } = byStanding(report);
  const drift = driftOf(report).map(({ address, deleted, attributes, plan }) => {
    const what = deleted ? 'deleted' : listNames(attributes) || 'changed';
    return `  ${inertLine(`${address}: ${what}`)}${pen.inPlan(plan)}`;
  });
  const titled = (title: string, lines: string[]): string =>
    lines.length === 0 ? '' : `${pen.paint('strong', title)}\n${lines.join('\n')}`;

  const paragraphs = [
    ...gated.map((finding) => inFull(finding, ignoreFile(report), pen)),
    titled(
      `${plural(existing.length, 'existing finding')}, not brought about by this change`,
      existing.map((finding) => inBrief(finding, finding.message, pen)),
    ),
    titled(
      plural(ignored.length, 'ignored finding'),
      ignored.map((finding) => inBrief(finding, `reason: ${finding.reason ?? ''}`, pen)),
    ),
    titled(`${plural(drift.length, 'resource')} changed outside Terraform`, drift),
    notesOf(report)
      .map((note) => `${pen.paint('notice', 'note')} ${hanging(note, '  ')}`)
      .join('\n'),
    [
      ...report.plans.filter((plan) => plan.error === undefined).map((plan) => planLine(plan, pen)),
      ...planErrors(report).map((error) => `${pen.paint('error', 'error')} ${hanging(error, '  ')}`),
      closingLines(report, pen),
    ].join('\n'),
  ];
  return `${paragraphs.filter((paragraph) => paragraph !== '').join('\n\n')}\n`;
}

function inFull(finding: JudgedFinding, configFile: string, pen: Pen): string {
  const place = placeOf(finding);
  const entry = ignoreEntry(finding);
  const lines = [headline(finding, pen)];
  if (place !== undefined) lines.push(`  ${pen.paint('faint', '┌')} ${inertLine(place)}`);
  if (finding.excerpt) lines.push(`  ${pen.paint('faint', '│')} ${inertLine(finding.excerpt.trim())}`);
  lines.push(`  ${hanging(finding.message, '  ')}`);
  for (const { file, line, label } of finding.related ?? [])
    lines.push(`  ${pen.paint('faint', inertLine(`· ${file}:${line}  ${label}`))}`);
  if (finding.help) lines.push(`  ${pen.paint('help', 'help:')} ${hanging(finding.help, '    ')}`);
  if (finding.fix) lines.push(`    ${hanging(finding.fix, '    ')}`);
  if (entry !== undefined)
    lines.push(`  ${pen.paint('faint', `intended? add under "ignore:" in ${inertLine(configFile)}: ${entry}`)}`);
  return lines.join('\n');
}

function inBrief(finding: JudgedFinding, detail: string, pen: Pen): string {
  const place = placeOf(finding);
  const at = place === undefined ? '' : `  ${pen.paint('faint', inertLine(place))}`;
  return `  ${headline(finding, pen)}${at}\n    ${hanging(detail, '    ')}`;
}

function headline({ severity, rule, address, plan }: JudgedFinding, pen: Pen): string {
  const subject = pen.paint('strong', inertLine(address));
  return `${pen.paint(severity, `${severity} ${inertLine(rule)}`)}  ${subject}${pen.inPlan(plan)}`;
}

function planLine({ path, changes, source }: PlanSummary, pen: Pen): string {
  const from = source ? pen.paint('faint', ` (source: ${SOURCE_NAMES[source]})`) : '';
  return `${inertLine(`${path}: ${describeChanges(changes)}`)}${from}`;
}

function closingLines(report: Report, pen: Pen): string {
  const { existing, ignored } = report.counts;
  const others = [existing > 0 && `${existing} existing`, ignored > 0 && `${ignored} ignored`].filter(Boolean);
  const result = pen.paint(report.conclusion === 'success' ? 'passed' : 'error', verdict(report));
  const line = others.length > 0 ? `${result} (${others.join(', ')})` : result;
  const remark = gateRemark(report);
  return remark === undefined ? line : `${remark}\n${line}`;
}

/** Indents every line but the first. */
function hanging(text: string, indent: string): string {
  return inertLines(text)
    .map((line, index) => (index === 0 || line === '' ? line : indent + line))
    .join('\n');
}
