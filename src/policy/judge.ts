import type { Trace } from '../trace/model.js';
import { excerptAt } from './excerpt.js';
import { fingerprinter, type Hider } from './fingerprint.js';
import type { IgnoreLookup } from './ignores/ignores.js';
import type { RaisedFinding } from './run-rules.js';
import type { JudgedFinding } from './verdict.js';

/** Gives each of a plan's findings its fingerprint and its status. */
export function judge(
  raised: readonly RaisedFinding[],
  trace: Trace,
  reasonToIgnore: IgnoreLookup,
  hider: Hider,
): JudgedFinding[] {
  const fingerprintOf = fingerprinter(trace.plan, hider);
  return raised.map((finding) => {
    const { rule, severity, address, message, help, fix, moves, relation, check, edges, location } = finding;
    const fingerprint = fingerprintOf(finding);
    const reason = reasonToIgnore(finding, fingerprint);
    return {
      rule,
      severity,
      status: reason !== undefined ? 'ignored' : finding.isNew ? 'new' : 'existing',
      plan: trace.plan.path,
      address,
      message,
      help,
      fix,
      fingerprint,
      file: location?.file,
      line: location?.line,
      excerpt: location && excerptAt(trace, location),
      reason,
      moves,
      relation,
      check,
      edges,
    };
  });
}
