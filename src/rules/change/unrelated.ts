import { isUnrelated, type Cause } from '../../analysis/causes/model.js';
import { groupBy } from '../../base/collections.js';
import { listNames } from '../../base/wording.js';
import { relate } from '../../finding/finding.js';
import { isAmong, reasonsOf } from '../../finding/losses.js';
import { isRetained } from '../../providers/lifetimes.js';
import type { Instance } from '../../trace/model.js';
import type { Rule } from '../rule.js';

interface Loss {
  readonly instance: Instance;
  readonly causes: readonly Cause[];
}

export const unrelated: Rule = {
  id: 'change/unrelated',
  severity: 'warning',
  summary: 'The apply destroys or replaces something that the pull request does not cause.',
  explanation:
    'An apply carries out the whole plan: what was merged but never applied, a tainted object, a new answer of a data ' +
    'source. Nobody who reads this diff has reviewed that. Apply or undo it on the base first, and plan again. The rule ' +
    'needs a base, and stays quiet where the cause cannot be told.',
  *check({ trace, comparison, reportedLosses }) {
    if (!comparison) return;
    const losses = trace.instances.flatMap((instance): Loss[] => {
      const { address, resource } = instance;
      if (!resource.destroys || isRetained(resource) || reportedLosses?.has(address)) return [];
      // What forces a replacement is its cause, whatever else the pull request edits.
      const attributes = resource.replacePaths.map(([name]) => String(name));
      const causes = comparison.causesOf({ address, attributes: attributes.length > 0 ? attributes : undefined });
      return isUnrelated(causes) && !causes.some(({ recurs }) => recurs) ? [{ instance, causes }] : [];
    });
    for (const group of groupBy(losses, rootOf).values()) {
      const [{ instance, causes }, ...rest] = group.toSorted((a, b) => stepsTo(a) - stepsTo(b)) as [Loss, ...Loss[]];
      const others = rest.map((loss) => loss.instance);
      const clauses = [
        `${instance.survives ? 'replaces' : 'destroys'} the object`,
        ...clauseFor(
          'replaces',
          others.filter(({ survives }) => survives),
        ),
        ...clauseFor(
          'destroys',
          others.filter(({ survives }) => !survives),
        ),
      ];
      yield {
        address: instance.address,
        message: `This apply ${clauses.join(', and ')}. The pull request does not cause that: it is planned because ${reasonsOf(causes)}.`,
        help: 'Apply or undo that on the base first, and plan again. If it is expected, accept this finding once.',
        members: others.map(({ address }) => address).sort(),
        location: instance.locate(instance.resource.replacePaths[0]),
        related: relate(others.map((other) => [other.address, other.locate()])),
        isNew: true,
        causedBy: causes,
        losses: group.map((loss) => loss.instance.address),
      };
    }
  },
  settle: (finding, run) => (isAmong(finding, run.findingsOf('binding/two-stacks')) ? undefined : finding),
};

/** A cascade starts where its first cause does. */
function rootOf({ instance, causes: [cause] }: Loss): string {
  return cause?.via?.[0] ?? instance.address;
}

function stepsTo({ causes: [cause] }: Loss): number {
  return cause?.via?.length ?? 0;
}

function clauseFor(verb: string, instances: readonly Instance[]): string[] {
  return instances.length > 0
    ? [
        `${verb} ${listNames(
          instances.map(({ address }) => address),
          5,
        )}`,
      ]
    : [];
}
