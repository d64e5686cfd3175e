// A pull request is planned on its merge with the base, but annotated on its head. Where the base has changed the same
// file, the two count their lines differently.
import { diffArrays } from 'diff';
import type { JudgedFinding } from '../finding/finding.js';
import type { Checkout } from '../plan/model.js';
import { checkedOutText, type Revision } from './revisions.js';

/** Bounds the time of a comparison, which grows with the square of the differences. */
const MOST_CHANGED_LINES = 5000;

export interface OnHead {
  /** A finding on a line that the head does not have keeps its file and loses its line. */
  readonly findings: readonly JudgedFinding[];
  /** Files that could not be compared. Their findings keep the checkout's lines. */
  readonly uncompared: readonly string[];
}

export async function moveToHead(
  findings: readonly JudgedFinding[],
  checkout: Checkout,
  head: Revision,
): Promise<OnHead> {
  const linesByFile = new Map<string, ReadonlyMap<number, number>>();
  const uncompared: string[] = [];
  for (const file of new Set(findings.flatMap((finding) => finding.file ?? []))) {
    const planned = checkedOutText(checkout, file);
    const onHead = planned === null ? undefined : await head(file);
    if (onHead === planned) continue;
    const lines = onHead === undefined ? undefined : matchLines(planned ?? '', onHead ?? '');
    if (lines) linesByFile.set(file, lines);
    else uncompared.push(file);
  }

  const move = (finding: JudgedFinding): JudgedFinding => {
    const lines = finding.file === undefined ? undefined : linesByFile.get(finding.file);
    return lines && finding.line !== undefined ? { ...finding, line: lines.get(finding.line) } : finding;
  };
  return { findings: findings.map(move), uncompared };
}

/** For each line of `from` that `to` has too, its number there. Undefined if they differ too much. */
export function matchLines(from: string, to: string): Map<number, number> | undefined {
  const matches = new Map<number, number>();
  if (to === '') return matches;
  const changes = diffArrays(comparableLines(from), comparableLines(to), { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return undefined;

  let [fromLine, toLine] = [1, 1];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) for (let step = 0; step < count; step++) matches.set(fromLine + step, toLine + step);
    if (!added) fromLine += count;
    if (!removed) toLine += count;
  }
  return matches;
}

/** Spacing is left out: `terraform fmt` realigns an argument's neighbours, and git may convert line ends. */
function comparableLines(text: string): string[] {
  return text.split('\n').map((line) => line.replace(/\s+/g, ''));
}
