import { isUnrelated, type Cause } from '../../analysis/causes/model.js';
import { withoutKeys } from '../../base/address.js';
import { groupBy } from '../../base/collections.js';
import { listNames } from '../../base/wording.js';
import { relate } from '../../finding/finding.js';
import { causesOfLoss, isAmong } from '../../finding/losses.js';
import { isRetained } from '../../providers/lifetimes.js';
import type { Instance, Trace } from '../../trace/model.js';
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
      const causes = causesOfLoss(comparison, resource);
      return isUnrelated(causes) && !causes.some(({ recurs }) => recurs) ? [{ instance, causes }] : [];
    });
    for (const group of groupBy(losses, (loss) => rootOf(trace, loss)).values()) {
      const [{ instance, causes }, ...rest] = group.toSorted((a, b) => stepsTo(a) - stepsTo(b)) as [Loss, ...Loss[]];
      const others = rest.map((loss) => loss.instance);
      const clauses = [
        `${instance.survives ? 'replaces' : 'destroys'} this resource`,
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
        message: `This apply ${clauses.join(', and ')}. The pull request does not cause that: ${listNames([...new Set(causes.flatMap(({ reason }) => reason ?? []))], 3)}.`,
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

/**
 * One text for the losses that have one cause. A cascade starts at its first object. What the base has changed cannot be
 * seen, so it is taken to be the first value that the forcing argument reads, else the block, or the module that is gone.
 */
function rootOf(trace: Trace, { instance, causes: [cause] }: Loss): string {
  const address = cause?.via?.[0] ?? instance.address;
  const { moduleAddress = '', reason, replacePaths = [], drift } = trace.instance(address)?.resource ?? {};
  if (cause?.kind === 'drift' || drift?.deleted || reason === 'replace_because_tainted') return address;
  const declared = trace.declarationsOf(address);
  const block = trace.block(address);
  if (!block) return declared.findLast(({ address: outer }) => !trace.block(outer))?.address ?? withoutKeys(address);
  const read = replacePaths[0] ? block.references(String(replacePaths[0][0])) : block.repeatedOver;
  const source = read?.find((name) => /^(var|local|data)\./.test(name));
  return source === undefined ? withoutKeys(address) : `${withoutKeys(moduleAddress)} ${source}`;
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
