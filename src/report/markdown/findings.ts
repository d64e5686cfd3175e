import { plural } from '../../base/wording.js';
import type { JudgedFinding } from '../../finding/finding.js';
import { describeCauses } from '../change-phrases.js';
import { groupAcrossLines, groupsOf, type FindingGroup } from '../grouping.js';
import {
  acceptedOf,
  describeAcceptance,
  diffsOf,
  fixerOf,
  ignoreEntries,
  ignoreEntry,
  messagesOf,
  othersIn,
  relatedOf,
} from '../phrases.js';
import type { Report } from '../model.js';
import { section, type Section } from './budget.js';
import { code, codeBlock } from './escape.js';
import type { Page } from './page.js';
import { relationPicture } from './picture.js';

const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
const MOST_MESSAGES = 10;

/** One section per rule and severity, in the order of the findings: the worst first. */
export function ruleSections(findings: readonly JudgedFinding[], page: Page): Section[] {
  const kindOf = ({ severity, rule }: JudgedFinding): string => `${severity} ${rule}`;
  return groupsOf(groupAcrossLines(findings), ([first]) => kindOf(first)).map((groups) => {
    const [[first]] = groups;
    const { severity, rule } = first;
    const ofRule = groups.flat().filter((finding) => kindOf(finding) === kindOf(first));
    const opening = `### ${ICONS[severity]} ${code(rule)}: ${plural(ofRule.length, severity)}\n\n`;
    const pictured = new Set(page.pictures ? firstOfEachRelation(groups) : []);
    const render = (group: FindingGroup, index: number): string => {
      // Findings of one rule mostly share their advice, and saying it once leaves room for more of them.
      const hasNewHelp = group[0].help !== groups[index - 1]?.[0].help;
      return inFull(group, { hasNewHelp, isPictured: pictured.has(group) }, page);
    };
    return section({ opening, closing: '', noun: 'finding' }, groups, render, (group) => group.length);
  });
}

function firstOfEachRelation(groups: readonly FindingGroup[]): FindingGroup[] {
  const drawable = groups.filter(([finding]) => finding.edges?.length);
  return groupsOf(drawable, ([finding]) => finding.relation).map(([first]) => first);
}

function inFull(group: FindingGroup, show: Record<'hasNewHelp' | 'isPictured', boolean>, page: Page): string {
  const [finding] = group;
  const messages = messagesOf(group, page);
  const lines = [
    `**${page.name(finding.address)}**${othersIn(group)}${whereabouts(finding, page)}`,
    ...messages.slice(0, MOST_MESSAGES),
    messages.length > MOST_MESSAGES && `_The log has ${plural(messages.length - MOST_MESSAGES, 'more message')}._`,
    relatedOf(finding)
      .map((place) => `${page.name(place.label)} at ${page.place(place)}`)
      .join(' · '),
    describeCauses(finding, page),
    show.hasNewHelp && finding.help && `**Fix:** ${page.words(finding.help)}`,
  ];
  const blocks = [...fixBlocks(fixerOf(group), page), show.isPictured && relationPicture(finding)].filter(Boolean);
  const paragraphs = [paragraph(lines), ...blocks, howToAccept(group, page)];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n\n`;
}

/** Trailing spaces break a line once everywhere. In a comment, `<br>` and the line's end would each break it. */
function paragraph(lines: readonly (string | false | undefined)[]): string {
  return lines.filter(Boolean).join('  \n');
}

/** Half a list of moves would do harm, so a fix is shown whole or not at all. */
function fixBlocks(finding: JudgedFinding, page: Page): string[] {
  const { fix } = finding;
  const diffs = diffsOf(finding);
  if (diffs.length > 0) {
    const isTooLong = diffs.reduce((length, { diff }) => length + diff.length, 0) > page.longestText;
    if (isTooLong) return ['_The fix is left out for its length: `tftether fix --diff` prints it._'];
    return diffs.map(({ diff, ...place }, index) => {
      const lead = index === 0 ? '`tftether fix` writes this to' : 'and this to';
      return `${lead} ${page.place(place)}:\n\n${codeBlock('diff', diff)}`;
    });
  }
  if (!fix) return [];
  if (fix.length > page.longestText) return ['_The fix to paste is left out for its length: see the log._'];
  return [codeBlock(/^(terraform|tofu) [a-z]/m.test(fix) ? 'sh' : 'hcl', fix)];
}

function howToAccept(group: FindingGroup, page: Page): string | undefined {
  const entry = ignoreEntry(group[0]);
  const where = `under \`ignore:\` in ${code(page.ignoreFile)}`;
  if (entry === undefined) return undefined;
  if (group.length === 1) return `<sub>Intended? Add ${code(entry)} ${where}.</sub>`;
  let room = page.longestText;
  const entries = ignoreEntries(group).filter(({ length }) => (room -= length + 1) >= 0);
  const rest = entries.length < group.length ? [`# The log has ${group.length - entries.length} more.`] : [];
  const summary = `<summary>The ${group.length} findings, and how to accept them</summary>`;
  const block = codeBlock('yaml', [...entries, ...rest].join('\n'));
  return `<details>${summary}\n\nIf they are intended, add these ${where}:\n\n${block}\n\n</details>`;
}

export function acceptedSection(report: Report, page: Page): Section {
  const frame = { opening: '### Accepted by this pull request\n\n', closing: '\n', noun: 'accepted finding' };
  return section(frame, acceptedOf(report), (finding) =>
    inBrief(finding, `${page.words(finding.message)}  \n  ${describeAcceptance(finding, page)}`, page),
  );
}

/** One item of a list. `detail` is Markdown. */
export function inBrief(finding: JudgedFinding, detail: string, page: Page): string {
  return `- ${code(finding.rule)} on ${page.name(finding.address)}${whereabouts(finding, page)}: ${detail}\n`;
}

function whereabouts(finding: JudgedFinding, page: Page): string {
  return (finding.file === undefined ? '' : ` at ${page.place(finding)}`) + page.inPlan(finding.plan, finding.file);
}
