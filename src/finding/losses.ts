import type { Cause, Comparison } from '../analysis/causes/model.js';
import { listNames } from '../base/wording.js';
import type { Resource } from '../plan/model.js';
import { relate, type JudgedFinding, type Related } from './finding.js';

/** Why the object is destroyed, as opposed to whatever else the apply changes about it. */
export function causesOfLoss(
  comparison: Comparison,
  { address, reason, replacePaths, deposed }: Resource,
): readonly Cause[] {
  if (deposed) return [{ kind: 'base', reason: 'an earlier replacement left it behind' }];
  if (reason === 'replace_because_tainted') return [{ kind: 'base', reason: 'it is tainted' }];
  const attributes = replacePaths.map(([name]) => String(name));
  const causes = comparison.causesOf({ address, attributes: attributes.length > 0 ? attributes : undefined });
  return reason === 'replace_by_request' && attributes.length === 0
    ? causes.filter(({ kind }) => kind === 'base')
    : causes;
}

/** A sentence that names the edits behind a loss, or nothing where they cannot be told. */
export function describeCauses(causes: readonly Cause[]): string {
  const edits = causes.flatMap(({ kind, file, side, via: [root] = [] }) => {
    if (kind !== 'edit' || file === undefined) return [];
    if (root === undefined) return side === 'base' ? `what was removed from ${file}` : `an edit to ${file}`;
    return `the ${side === 'base' ? 'removal from' : 'edit to'} ${root} in ${file}`;
  });
  return edits.length > 0 ? ` The cause is ${listNames([...new Set(edits)], 5)}.` : '';
}

/** The causing lines that the checkout has. */
export function relateCauses(causes: readonly Cause[]): Related[] {
  return relate(
    causes.map(({ file, line, side, anchor, via }, at) => {
      const onHead = side === 'base' ? anchor : line;
      const label = `${causes.length > 1 ? `cause ${at + 1}` : 'cause'}${via?.[0] ? `: ${via[0]}` : ''}`;
      return [label, file !== undefined && onHead !== undefined ? { file, line: onHead } : undefined];
    }),
  );
}

/** Whether one of these findings is about the same instance of the same plan. */
export function isAmong(
  { plan, address }: JudgedFinding,
  others: readonly JudgedFinding[],
  severity?: 'error',
): boolean {
  return others.some(
    (other) => other.plan === plan && other.address === address && (severity ?? other.severity) === other.severity,
  );
}
