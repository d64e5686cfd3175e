import type { RuleContext } from '../analysis/context.js';
import { causesOfFinding } from '../finding/causes.js';
import type { JudgedFinding } from '../finding/finding.js';
import { excerptAt } from './excerpt.js';
import { fingerprinter, type Hider } from './fingerprint.js';
import type { IgnoreLookup } from './ignores/ignores.js';
import type { RaisedFinding } from './run-rules.js';

/** Gives each of a plan's findings its fingerprint and its status. */
export function judge(
  raised: readonly RaisedFinding[],
  { trace, comparison }: RuleContext,
  reasonToIgnore: IgnoreLookup,
  hider: Hider,
): JudgedFinding[] {
  const fingerprintOf = fingerprinter(trace.plan, hider);
  return raised.map((finding) => {
    const { location, isNew, related } = finding;
    const fingerprint = fingerprintOf(finding);
    const reason = reasonToIgnore(finding, fingerprint);
    return {
      ...finding,
      ...location,
      status: reason !== undefined ? 'ignored' : isNew ? 'new' : 'existing',
      plan: trace.plan.path,
      fingerprint,
      excerpt: location && excerptAt(trace, location),
      related: related?.filter(({ file, line }) => file !== location?.file || line !== location.line),
      causes: comparison && causesOfFinding(finding, comparison),
      reason,
    };
  });
}
