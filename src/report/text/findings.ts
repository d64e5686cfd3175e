import type { JudgedFinding } from '../../finding/finding.js';
import { describeCauses } from '../change-phrases.js';
import type { FindingGroup } from '../grouping.js';
import { inertLine } from '../inert.js';
import { fixerOf, ignoreEntries, messagesOf, othersIn, relatedOf } from '../phrases.js';
import { hanging, type Pen } from './pen.js';

export function inFull(group: FindingGroup, configFile: string, pen: Pen): string {
  const [finding] = group;
  const { file, excerpt, help } = finding;
  const { fix, edits } = fixerOf(group);
  const faint = (text: string): string => pen.paint('faint', text);
  const entries = ignoreEntries(group).map(inertLine);
  const offer = `intended? add under "ignore:" in ${inertLine(configFile)}:`;
  const lines = [
    file !== undefined && `${faint('┌')} ${pen.place(finding)}`,
    excerpt && `${faint('│')} ${inertLine(excerpt.trim())}`,
    ...messagesOf(group, { ...pen, words: (text) => hanging(text, '  ') }),
    ...relatedOf(finding).map((place) => faint(`· ${pen.place(place)}  ${inertLine(place.label)}`)),
    describeCauses(finding, pen),
    help && `${pen.paint('help', 'help:')} ${hanging(help, '    ')}`,
    fix && `  ${hanging(fix, '    ')}`,
    !!edits?.length && `${pen.paint('help', 'fix:')} "tftether fix" writes it`,
    entries.length > 0 && faint([offer, ...entries].join(entries.length > 1 ? '\n    ' : ' ')),
  ];
  return [headline(finding, pen, othersIn(group)), ...lines.filter(Boolean)].join('\n  ');
}

/** `details` are inert already. */
export function inBrief(finding: JudgedFinding, details: readonly string[], pen: Pen): string {
  const at = finding.file === undefined ? '' : `  ${pen.paint('faint', pen.place(finding))}`;
  return [`  ${headline(finding, pen)}${at}`, ...details].join('\n    ');
}

function headline({ severity, rule, address, plan }: JudgedFinding, pen: Pen, others = ''): string {
  const subject = pen.strong(inertLine(address)) + others;
  return `${pen.paint(severity, `${severity} ${inertLine(rule)}`)}  ${subject}${pen.inPlan(plan)}`;
}
