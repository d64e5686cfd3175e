import { groupBy } from '../../base/collections.js';
import type { Span } from '../../base/span.js';
import { plural } from '../../base/wording.js';
import type { JudgedFinding } from '../../finding/finding.js';
import { clip, ignoreEntry, placeOf } from '../phrases.js';
import { section, type Section } from './budget.js';
import { code, codeBlock, encodePath, prose } from './escape.js';
import { relationPicture } from './picture.js';

export interface Page {
  /** Where the repository's files are on the web, up to the commit. */
  readonly filesUrl: string | undefined;
  readonly pictures: boolean;
  readonly ignoreFile: string;
  /** Whether the finding's plan must be named, as its file does not tell. */
  needsPlan(finding: JudgedFinding): boolean;
  /** The most characters that one text may take, so that it cannot crowd out the rest. */
  readonly longestText: number;
}

const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };

/** One section per rule and severity, in the order of the findings: the worst first. */
export function ruleSections(findings: readonly JudgedFinding[], page: Page): Section[] {
  const groups = groupBy(findings, ({ severity, rule }) => `${severity} ${rule}`);
  return Array.from(groups.values(), (group) => {
    const { severity, rule } = group[0] as JudgedFinding;
    const opening = `### ${ICONS[severity]} ${code(rule)}: ${plural(group.length, severity)}\n\n`;
    const pictured = new Set(page.pictures ? firstOfEachRelation(group) : []);
    return section({ opening, closing: '', noun: 'finding' }, group, (finding, index) => {
      // Instances of one block mostly share their advice, and saying it once leaves room for more of them.
      const help = finding.help === group[index - 1]?.help ? '' : finding.help;
      return inFull({ ...finding, help }, pictured.has(finding), page);
    });
  });
}

function firstOfEachRelation(findings: readonly JudgedFinding[]): JudgedFinding[] {
  const drawable = findings.filter((finding) => finding.edges?.length);
  return [...groupBy(drawable, (finding) => finding.relation).values()].flatMap((group) => group.slice(0, 1));
}

function inFull(finding: JudgedFinding, pictured: boolean, page: Page): string {
  const entry = ignoreEntry(finding);
  const lines = [
    `**${code(clip(finding.address, page.longestText))}**${whereabouts(finding, page)}`,
    prose(clip(finding.message, page.longestText)),
    finding.related?.map((place) => `${code(clip(place.label, page.longestText))} at ${link(place, page)}`).join(' · '),
    finding.help && `**Fix:** ${prose(clip(finding.help, page.longestText))}`,
  ];
  const blocks = [finding.fix && fixBlock(finding.fix, page), pictured && relationPicture(finding)].filter(Boolean);
  const accept = entry && `<sub>Intended? Add ${code(entry)} under \`ignore:\` in ${code(page.ignoreFile)}.</sub>`;
  const paragraphs = blocks.length > 0 ? [paragraph(lines), ...blocks, accept] : [paragraph([...lines, accept])];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n\n`;
}

/** Trailing spaces break a line once everywhere. In a comment, `<br>` and the line's end would each break it. */
function paragraph(lines: readonly (string | undefined)[]): string {
  return lines.filter(Boolean).join('  \n');
}

function fixBlock(fix: string, page: Page): string {
  // Half a list of moves would do harm, so a fix is shown whole or not at all.
  if (fix.length > page.longestText) return '_The fix to paste is left out for its length: see the log._';
  return codeBlock(/^(terraform|tofu) [a-z]/m.test(fix) ? 'sh' : 'hcl', fix);
}

/** One item of a list. */
export function inBrief(finding: JudgedFinding, detail: string, page: Page): string {
  const subject = `${code(finding.rule)} on ${code(clip(finding.address, page.longestText))}`;
  return `- ${subject}${whereabouts(finding, page)}: ${prose(clip(detail, page.longestText))}\n`;
}

function whereabouts(finding: JudgedFinding, page: Page): string {
  const inPlan = page.needsPlan(finding) ? ` in ${code(finding.plan)}` : '';
  return finding.file === undefined ? inPlan : ` at ${link(finding, page)}${inPlan}`;
}

function link({ file = '', line }: Partial<Span>, { filesUrl }: Page): string {
  const place = code(placeOf({ file, line }) ?? '');
  return filesUrl === undefined || line === undefined ? place : `[${place}](${filesUrl}/${encodePath(file)}#L${line})`;
}
