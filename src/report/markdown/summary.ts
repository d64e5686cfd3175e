import { listNames, plural } from '../../base/wording.js';
import type { Report } from '../model.js';
import { byStanding, clip, gateRemark, notesOf, planErrors, uncountedOf, verdict } from '../phrases.js';
import { fit, folded, section } from './budget.js';
import { changeSections } from './changes.js';
import { code } from './escape.js';
import { acceptedSection, inBrief, ruleSections } from './findings.js';
import { pageOf, type MarkdownOptions } from './page.js';
import { driftTable, nextSections, planLine, planTable } from './plans.js';

export function formatMarkdown(report: Report, options: MarkdownOptions): string {
  const { budget = Infinity, alerts = [], title } = options;
  const page = pageOf(report, options);
  const { existing, ignored } = uncountedOf(report);
  const item = (plain: string): string => `- ${page.words(plain)}\n`;

  const icon = report.conclusion === 'success' ? '✅' : '❌';
  const lead = [`## ${icon} ${verdict(report)}`, standing(report, title), gateRemark(report)].filter(Boolean);
  const sections = [
    planLine(report),
    section(
      { opening: '', closing: '', noun: 'alert' },
      alerts,
      (alert) => `> ⚠️ **Warning:** ${page.words(alert)}\n\n`,
    ),
    ...changeSections(report, page),
    section(
      { opening: '### ❌ Could not evaluate\n\n', closing: '\n', noun: 'unreadable plan' },
      planErrors(report),
      item,
    ),
    ...ruleSections(byStanding(report).gated, page),
    acceptedSection(report, page),
    ...nextSections(report, page),
    ...planTable(report, page),
    // Without a plan, the notes are all there is: they say why.
    section(
      { opening: report.plans.length > 0 ? '### Notes\n\n' : '', closing: '\n', noun: 'note' },
      notesOf(report),
      item,
    ),
    driftTable(report, page),
    section(
      folded(`${plural(existing.length, 'existing finding')}, not brought about by this change`, 'existing finding'),
      existing,
      (finding) => inBrief(finding, page.words(finding.message), page),
    ),
    section(folded(plural(ignored.length, 'ignored finding'), 'ignored finding'), ignored, (finding) =>
      inBrief(finding, page.words(finding.reason ?? ''), page),
    ),
  ];
  return fit(`${lead.join('\n\n')}\n\n`, sections, budget);
}

function standing(report: Report, title: string | undefined): string {
  const others = Object.entries(uncountedOf(report)).filter(([, findings]) => findings.length > 0);
  const uncounted = listNames(others.map(([status, findings]) => plural(findings.length, `${status} finding`)));
  const parts = [
    title !== undefined && `**${code(clip(title, 100))}**`,
    report.mode === 'audit' && 'Audit of all findings, old and new',
    uncounted && `Not counted, and listed last: ${uncounted}`,
  ];
  return parts.filter(Boolean).join(' · ');
}
