import { withoutKeys } from '../../base/address.js';
import { appendTo } from '../../base/collections.js';
import { namesOf } from '../policy.js';
import type { RaisedFinding } from '../run-rules.js';
import type { FileIgnore, Group } from './model.js';
import { Patterns } from './patterns.js';

/** By address, then by rule. */
type Index = Patterns<Patterns<FileIgnore[]>>;

/** The ignores that apply to one plan, indexed so that the time per finding does not grow with their number. */
export function indexIgnores(ignores: readonly FileIgnore[]): (finding: RaisedFinding, fingerprint: string) => Group[] {
  const general: FileIgnore[] = [];
  const byFingerprint = new Map<string, FileIgnore[]>();
  for (const ignore of ignores) {
    if (ignore.fingerprint === undefined) general.push(ignore);
    else appendTo(byFingerprint, ignore.fingerprint, ignore);
  }
  const index = buildIndex(general);
  return (finding, fingerprint) => {
    const exact = byFingerprint.get(fingerprint);
    return [...(exact ? lookUp(buildIndex(exact), finding) : []), ...lookUp(index, finding)];
  };
}

function buildIndex(ignores: readonly FileIgnore[]): Index {
  const index: Index = new Patterns(true);
  for (const ignore of ignores) {
    const { address = '*', rule = '*' } = ignore;
    // In a pattern, a key may be written as [*].
    const namesModule = /(^|\.)module\.[^.[]+(\[[^\]]*\])?$/.test(withoutKeys(address));
    for (const pattern of namesModule ? [address, `${address}.*`] : [address]) {
      const byRule = index.at(pattern, () => new Patterns());
      byRule.at(rule, () => []).push(ignore);
    }
  }
  return index;
}

function lookUp(index: Index, finding: RaisedFinding): Group[] {
  return index.matching(finding.address).flatMap((byRule) => namesOf(finding).flatMap((name) => byRule.matching(name)));
}
