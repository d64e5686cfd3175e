import { inertLine, inertLines } from '../inert.js';
import type { Report } from '../model.js';
import { planAmbiguity } from '../phrases.js';
import { placeOf, type Style } from '../style.js';

const COLOURS = {
  ...{ error: '1;31', warning: '1;33', notice: '1;34', passed: '1;32' },
  ...{ strong: '1', faint: '2', help: '36', added: '32', removed: '31' },
};

export interface Pen extends Style {
  paint(colour: keyof typeof COLOURS, text: string): string;
  /** Names the plan, where there are several to tell apart and no file tells. */
  inPlan(plan: string, file?: string): string;
}

export function penFor(report: Report, isColoured: boolean): Pen {
  const needsPlan = planAmbiguity(report);
  const paint: Pen['paint'] = (colour, text) => (isColoured ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text);
  return {
    paint,
    name: inertLine,
    words: (text) => hanging(text, '    '),
    place: (span) => inertLine(placeOf(span) ?? ''),
    strong: (set) => paint('strong', set),
    inPlan: (plan, file) => (needsPlan(plan, file) ? `  ${paint('faint', `in ${inertLine(plan)}`)}` : ''),
  };
}

/** Indents every line but the first. */
export function hanging(text: string, indent: string): string {
  return inertLines(text)
    .map((line, index) => (index === 0 || line === '' ? line : indent + line))
    .join('\n');
}

export function titled(title: string, lines: readonly string[], pen: Pen): string {
  return lines.length === 0 ? '' : `${pen.strong(title)}\n${lines.join('\n')}`;
}
