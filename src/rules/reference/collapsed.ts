import { applyChanges, isBroughtAbout } from '../../analysis/changes.js';
import { findCollapses } from '../../analysis/references/collapses.js';
import { unprovenRelations } from '../../analysis/references/relations.js';
import { listNames } from '../../base/wording.js';
import { relate } from '../../finding/finding.js';
import type { Rule } from '../rule.js';

export const collapsed: Rule = {
  id: 'reference/collapsed',
  severity: 'warning',
  summary: 'Every instance of a block points at one instance of a parallel block, whose others nothing uses.',
  explanation:
    'A fixed index where count.index or each.key was meant sends every zone through one gateway, or gives every tenant ' +
    'one key, and the plan shows only unknown ids. Index by the instance, or make just one target. No plan shows who ' +
    'uses the other instances from outside this configuration.',
  *check(context) {
    const { plan } = context.trace;
    const collapses = findCollapses(context.trace);
    if (collapses.length === 0) return;
    const reported = new Set(unprovenRelations(context).map(({ target }) => target));
    for (const { from, path, target, unused } of collapses) {
      if (unused.every((instance) => reported.has(instance))) continue;
      const [first] = from.instances;
      const attributes = [String(path[0])];
      const others = listNames(
        unused.map(({ address }) => address),
        3,
      );
      yield {
        address: from.address,
        message: `Every instance points at ${target.address} through ${attributes.join()}, and nothing refers to ${others}.`,
        help: `Choose the target by ${from.keys[0]?.includes('"') ? 'each.key' : 'count.index'}. If all are meant to share one, make just that one.`,
        members: [...attributes, target.address],
        location: first?.locate(path),
        related: relate([[target.address, target.locate()]]),
        involves: [
          ...from.instances.map(({ address }) => ({ address, attributes })),
          ...unused.map(({ address }) => ({ address, attributes: [] })),
        ],
        isNew:
          from.instances.some(({ resource }) => applyChanges(plan, resource, attributes)) ||
          unused.some(({ resource }) => isBroughtAbout(plan, resource)),
      };
    }
  },
};
