import type { RuleContext } from '../../analysis/context.js';
import { holdsData } from '../../analysis/data.js';
import type { Drifted } from '../../analysis/drift/compare.js';
import { namesAlong } from '../../analysis/drift/noise.js';
import { revertedEdits } from '../../analysis/drift/reverts.js';
import { unlessSecret } from '../../analysis/sets/names.js';
import { formatPath, type Path } from '../../base/path.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import type { Instance } from '../../trace/model.js';
import type { Rule } from '../rule.js';

export const driftReverted: Rule = {
  id: 'binding/drift-reverted',
  severity: 'warning',
  summary: 'The apply undoes an edit that was made outside Terraform.',
  explanation:
    'An apply sets every argument to what the configuration says, so it rolls back what a person, a pipeline or an ' +
    'autoscaler has changed since, whatever the pull request is about. Write the new value into the configuration, or ' +
    'put the argument under ignore_changes if automation owns it. A plan made with -refresh=false shows no such edit, ' +
    'nor does one whose state has absorbed it.',
  async check(context) {
    const reverted = await revertedEdits(context);
    if (reverted.size === 0) return [];
    const { values } = await (await import('../../finding/fixes/hand-edits.js')).handEditFixes(context);
    return [...reverted].map(([instance, edits]) => ({
      ...findingFor(context, instance, edits),
      ...values.get(instance),
    }));
  },
};

function findingFor(context: RuleContext, instance: Instance, edits: readonly Drifted[]): Finding {
  const { address, resource } = instance;
  const nameOf = (path: Path): string =>
    formatPath(path.map((step, at) => (at > 0 && typeof step === 'string' ? unlessSecret(context, step) : step)));
  const clause = (wording: (names: string) => string, isOwn: (edit: Drifted) => boolean): string[] => {
    const names = [...new Set(edits.filter(isOwn).map(({ path }) => nameOf(path)))].sort();
    return names.length > 0 ? [wording(listNames(names, 10))] : [];
  };
  const clauses = [
    clause(
      (names) => `sets ${names} back`,
      ({ fate }) => fate === 'restored',
    ),
    clause(
      (names) => `deletes ${names}`,
      ({ fate, isItem }) => fate === 'deleted' && !isItem,
    ),
    clause(
      (names) => `deletes what was added to ${names}`,
      ({ fate, isItem }) => fate === 'deleted' && isItem === true,
    ),
  ].flat();
  const attributes = [...new Set(edits.map(({ path }) => String(path[0])))];
  const replaces = resource.replacePaths.some(([name]) => attributes.includes(String(name)));
  return {
    address,
    message:
      `This apply undoes what was changed outside Terraform: it ${clauses.join(', and ')}.` +
      (replaces ? ' To do so, it replaces the object.' : ''),
    help:
      'If the change is to stay, write it into the configuration. If automation owns the value, put it under ignore_changes' +
      (instance.downloaded ? ', which only the module itself can do.' : '.'),
    members: [...new Set(edits.map(({ path }) => nameOf(namesAlong(path))))].sort(),
    location: instance.locate(edits[0]?.path),
    isNew: true,
    involves: [{ address, attributes }],
    losses: replaces && !holdsData(context, resource) ? [address] : undefined,
  };
}
