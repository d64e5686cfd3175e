import { isUnrelated, type Cause } from '../analysis/causes/model.js';
import { listNames } from '../base/wording.js';
import { relate, type JudgedFinding, type Related } from './finding.js';

/** A sentence that names the edits behind a loss, or nothing where they cannot be told. */
export function describeCauses(causes: readonly Cause[]): string {
  const edits = causes.flatMap(({ kind, file, side, via: [root] = [] }) => {
    if (kind !== 'edit' || file === undefined) return [];
    if (root === undefined) return side === 'base' ? `what was removed from ${file}` : `an edit to ${file}`;
    return `the ${side === 'base' ? 'removal from' : 'edit to'} ${root} in ${file}`;
  });
  if (edits.length > 0) return ` The cause is ${listNames([...new Set(edits)], 5)}.`;
  return isUnrelated(causes) ? ` It is planned because ${reasonsOf(causes)}.` : '';
}

/** Completes "because …", for causes other than edits. */
export function reasonsOf(causes: readonly Cause[]): string {
  const reasons = causes.map(
    ({ kind, reason }) => reason ?? (kind === 'drift' ? 'of a change outside Terraform' : 'the base plans it too'),
  );
  return listNames([...new Set(reasons)], 5);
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
