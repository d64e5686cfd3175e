import type { Acceptance, JudgedFinding } from '../finding/finding.js';
import { RANK } from './gate.js';
import type { Judge } from './judge.js';
import { DEFAULT_CONFIG_FILE, namesOf, type Policy } from './policy.js';

/**
 * A pull request cannot hide a finding unseen. Each that the base's policy would report, and the head's ignores, lowers or
 * does not raise at all, is listed with the edit that does that.
 */
export function withAcceptances(
  findings: readonly JudgedFinding[],
  judge: Judge,
  formerFindings: readonly JudgedFinding[],
  former: Policy,
): JudgedFinding[] {
  const byFingerprint = new Map(findings.map((finding) => [finding.fingerprint, finding]));
  for (const old of formerFindings) {
    const { fingerprint, severity, status } = old;
    const now = byFingerprint.get(fingerprint);
    if (status === 'ignored') continue;
    const ignoredAt = judge.ignoredAt.get(fingerprint);
    if (!now) {
      const acceptedBy = { ...editOf(old, judge.policy, former), severity, label: 'switches it off' };
      const reason = "This pull request's edit to the configuration switches it off.";
      byFingerprint.set(fingerprint, { ...old, status: 'ignored', reason, acceptedBy });
    } else if (ignoredAt) {
      byFingerprint.set(fingerprint, {
        ...now,
        acceptedBy: { ...ignoredAt, side: 'head', severity, label: 'ignores it' },
      });
    } else if (RANK[now.severity] < RANK[severity] || (status === 'new' && now.status === 'existing')) {
      const label =
        now.status === status ? `lowers it from ${severity} to ${now.severity}` : 'makes it count as existing';
      byFingerprint.set(fingerprint, { ...now, acceptedBy: { ...editOf(old, judge.policy, former), severity, label } });
    }
  }
  return [...byFingerprint.values()];
}

/** The head's line about the finding's rule, else the one that the base had. */
function editOf(finding: JudgedFinding, head: Policy, former: Policy): Pick<Acceptance, 'file' | 'line' | 'side'> {
  const names = namesOf(finding).reverse();
  const [written] = names.flatMap((name) => head.locate(name) ?? []);
  if (written) return { ...written, side: 'head' };
  const [removed = { file: former.files[0] ?? DEFAULT_CONFIG_FILE, line: 1 }] = names.flatMap(
    (name) => former.locate(name) ?? [],
  );
  return { ...removed, side: 'base' };
}
