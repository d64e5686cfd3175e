import { groupBy } from '../base/collections.js';
import { decodeText } from '../base/text.js';
import type { JudgedFinding } from '../finding/finding.js';
import type { BaseSource } from '../plan/base/base.js';
import type { Checkout } from '../plan/model.js';
import { editsAmong } from '../report/grouping.js';
import { ifKnown } from './commits.js';
import { matchLines } from './head-lines.js';
import { checkedOutText } from './revisions.js';

/** Of the findings that an edit causes, the fingerprints of those whose own line is added or edited too. */
export async function findingsInDiff(
  findings: readonly JudgedFinding[],
  base: BaseSource,
  checkout: Checkout,
): Promise<Set<string>> {
  const caused = findings.filter(({ file = '', causes }) => base.changes.has(file) && editsAmong(causes).length > 0);
  const byFile = groupBy(caused, ({ file = '' }) => file);
  const olds = await ifKnown(base.fetch([...byFile.keys()].filter((file) => base.changes.get(file) === 'edited')));
  const inDiff = [...byFile].flatMap(([file, own]) => {
    const old = olds?.get(file);
    if (!old) return base.changes.get(file) === 'added' ? own : [];
    const unchanged = matchLines(checkedOutText(checkout, file) ?? '', decodeText(old));
    return own.filter(({ line = 0 }) => !unchanged?.has(line));
  });
  return new Set(inDiff.map(({ fingerprint }) => fingerprint));
}
