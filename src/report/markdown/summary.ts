import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { listNames, plural } from '../../base/wording.js';
import type { JudgedFinding } from '../../finding/finding.js';
import type { Report } from '../model.js';
import {
  byStanding,
  clip,
  describeChanges,
  driftOf,
  gateRemark,
  ignoreFile,
  notesOf,
  planErrors,
  SOURCE_NAMES,
  verdict,
} from '../phrases.js';
import { fit, section, type Section } from './budget.js';
import { code, prose } from './escape.js';
import { inBrief, ruleSections, type Page } from './findings.js';

export interface MarkdownOptions {
  /** The most bytes of UTF-8, from a thousand up. What does not fit is left out, and the summary says so. */
  readonly budget?: number | undefined;
  /** Turns places into links: `https://github.com/OWNER/REPOSITORY/blob/COMMIT`. */
  readonly filesUrl?: string | undefined;
  /** False where Mermaid is not drawn. */
  readonly pictures?: boolean | undefined;
  /** What a reviewer must not miss, in plain text. Shown ahead of the findings. */
  readonly alerts?: readonly string[] | undefined;
  /** Tells this summary from others on one page. */
  readonly title?: string | undefined;
}

export function formatMarkdown(report: Report, options: MarkdownOptions): string {
  const { budget = Infinity, filesUrl, pictures = true, alerts = [], title } = options;
  const page: Page = {
    filesUrl,
    pictures,
    ignoreFile: ignoreFile(report),
    needsPlan: ambiguity(report),
    longestText: Math.floor(budget / 8),
  };
  const { gated, existing, ignored } = byStanding(report);
  const text = (plain: string): string => prose(clip(plain, page.longestText));

  const icon = report.conclusion === 'success' ? '✅' : '❌';
  const lead = [`## ${icon} ${verdict(report)}`, standing(report, title), gateRemark(report)].filter(Boolean);
  const sections = [
    report.plans.length > 1 ? planTable(report, gated) : planLine(report),
    section({ opening: '', closing: '', noun: 'alert' }, alerts, (alert) => `> ⚠️ **Warning:** ${text(alert)}\n\n`),
    section(
      { opening: '### ❌ Could not evaluate\n\n', closing: '\n', noun: 'unreadable plan' },
      planErrors(report),
      (error) => `- ${text(error)}\n`,
    ),
    ...ruleSections(gated, page),
    section(
      // Without a plan, the notes are all there is: they say why.
      { opening: report.plans.length > 0 ? '### Notes\n\n' : '', closing: '\n', noun: 'note' },
      notesOf(report),
      (note) => `- ${text(note)}\n`,
    ),
    driftTable(report),
    section(folded('existing finding', existing, ', not brought about by this change'), existing, (finding) =>
      inBrief(finding, finding.message, page),
    ),
    section(folded('ignored finding', ignored), ignored, (finding) => inBrief(finding, finding.reason ?? '', page)),
  ];
  return fit(`${lead.join('\n\n')}\n\n`, sections, budget);
}

function ambiguity({ plans }: Report): Page['needsPlan'] {
  const plansByFolder = groupBy(plans, (plan) => posix.dirname(plan.path));
  return ({ file, plan }) => {
    if (plans.length === 1) return false;
    const folder = posix.dirname(plan);
    return file === undefined || posix.dirname(file) !== folder || plansByFolder.get(folder)?.length !== 1;
  };
}

function standing({ mode, counts }: Report, title: string | undefined): string {
  const others = (['existing', 'ignored'] as const).filter((status) => counts[status] > 0);
  const uncounted = listNames(others.map((status) => plural(counts[status], `${status} finding`)));
  const parts = [
    title !== undefined && `**${code(clip(title, 100))}**`,
    mode === 'audit' && 'Audit of all findings, old and new',
    uncounted && `Not counted, and listed last: ${uncounted}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function planLine({ plans }: Report): Section {
  const evaluated = plans.filter((plan) => plan.error === undefined);
  return section({ opening: '', closing: '', noun: 'plan' }, evaluated, ({ path, changes, source }) => {
    return `Plan ${code(path)}: **${describeChanges(changes)}**${source ? ` (source: ${SOURCE_NAMES[source]})` : ''}\n\n`;
  });
}

function planTable({ plans }: Report, gated: readonly JudgedFinding[]): Section {
  const findingsByPlan = groupBy(gated, (finding) => finding.plan);
  const header = row(['Plan', 'Add', 'Change', 'Replace', 'Destroy', 'Errors', 'Warnings', 'Source']);
  const opening = `${header}|:--|--:|--:|--:|--:|--:|--:|:--|\n`;
  return section({ opening, closing: '\n', noun: 'plan' }, plans, ({ path, error, changes, source }) => {
    if (error !== undefined) return row([code(path), '', '', '', '', '', '', '❌ unreadable']);
    const count = (severity: string): number | string => {
      const found = findingsByPlan.get(path)?.filter((finding) => finding.severity === severity).length ?? 0;
      return found > 0 ? `**${found}**` : 0;
    };
    const counts = changes ? [changes.add, changes.change, changes.replace, changes.destroy] : ['', '', '', ''];
    return row([code(path), ...counts, count('error'), count('warning'), source ? SOURCE_NAMES[source] : '']);
  });
}

function driftTable(report: Report): Section {
  const drift = driftOf(report);
  const heading = `### ${plural(drift.length, 'resource')} changed outside Terraform`;
  const opening = `${heading}\n\n${row(['Resource', 'What changed'])}|:--|:--|\n`;
  return section({ opening, closing: '\n', noun: 'changed resource' }, drift, (entry) =>
    row([
      report.plans.length > 1 ? `${code(entry.address)} in ${code(entry.plan)}` : code(entry.address),
      entry.deleted ? 'deleted' : listNames(entry.attributes.map(code)),
    ]),
  );
}

function folded(noun: string, items: readonly unknown[], remark = ''): Pick<Section, 'opening' | 'closing' | 'noun'> {
  const opening = `<details><summary>${plural(items.length, noun)}${remark}</summary>\n\n`;
  return { opening, closing: '\n</details>\n\n', noun };
}

function row(cells: readonly (string | number)[]): string {
  return `| ${cells.join(' | ')} |\n`;
}
