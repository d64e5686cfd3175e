import type { RuleContext } from '../../analysis/context.js';
import { meetsUnseenMembers, writtenOf } from '../../analysis/sets/new-parents.js';
import { nameMembers } from '../../analysis/sets/names.js';
import { parentAttributes } from '../../analysis/sets/parents.js';
import { survey } from '../../analysis/sets/survey.js';
import { describeSets, nameParent } from '../../analysis/sets/wording.js';
import { workerOverwrites, type Overwrite } from '../../analysis/workers/overwrites.js';
import { rootOf } from '../../base/path.js';
import { relate, type Finding } from '../../finding/finding.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import { WORKER_TYPES } from '../../providers/workers.js';
import type { Instance } from '../../trace/model.js';
import type { Rule } from '../rule.js';

export const takeover: Rule = {
  id: 'binding/takeover',
  severity: 'warning',
  summary: 'A new resource replaces all members of an object that exists already.',
  explanation:
    'Creating an IAM policy or binding, a bucket notification or an exclusive attachment overwrites whatever its parent ' +
    'has, yet the plan shows a harmless create. Import the resource, so that the plan lists what would go, or use the ' +
    'resource type that adds one member. No plan can tell whether the parent has any members.',
  async check(context) {
    const { trace, types } = await survey(context);
    const overwrites = (await workerOverwrites(context)).map((overwrite) => findingForWorker(context, overwrite));
    const takeovers = types.flatMap(({ sets, instances }) => {
      const taken = sets.filter(({ takesOver }) => takesOver);
      const [set] = taken;
      if (!set) return [];
      return instances
        .filter(
          ({ resource }) => (resource.action === 'create' || resource.action === 'replace') && !resource.importing,
        )
        .filter(meetsUnseenMembers(trace, set))
        .map((owner) => findingFor(context, owner, set, taken));
    });
    return [...takeovers, ...overwrites];
  },
  settle(finding, run) {
    // These say more of a Worker that is destroyed at its old address.
    const others = ['binding/unmoved', 'binding/two-stacks'].flatMap((id) =>
      finding.losses ? run.findingsOf(id) : [],
    );
    return others.some(({ plan, address }) => plan === finding.plan && finding.losses?.includes(address))
      ? undefined
      : finding;
  },
};

function findingFor(context: RuleContext, owner: Instance, set: WholeSet, sets: readonly WholeSet[]): Finding {
  const additive = set.rivals?.find(({ type, path }) => type !== set.type && path === undefined);
  const alternative = additive ? ` To add members and keep the rest, use ${additive.type} instead.` : '';
  return {
    address: owner.address,
    message:
      `Creating this resource replaces ${describeSets(context, owner, sets)}, which exists already. ` +
      'The plan cannot show what is lost.',
    help: `Declare the members that are there today. An import block, where the type allows one, makes the plan list them.${alternative}`,
    members: [],
    location: owner.locate([rootOf(writtenOf(owner, parentAttributes(set)).at(-1) ?? '')]),
    group: nameParent(context, owner, set),
    isNew: true,
  };
}

function findingForWorker(context: RuleContext, { instance, witness, lost }: Overwrite): Finding {
  const old = typeof witness === 'string' ? undefined : witness;
  const evidence =
    typeof witness === 'string' ? `this pull request takes it out of ${witness}` : `the state has ${witness.address}`;
  const { phrase, names } = nameMembers(context, lost);
  const dropped = phrase
    ? `It drops ${phrase}, and the plan cannot show what else.`
    : 'The plan cannot show what is lost.';
  const destroyed = old?.resource.destroys && WORKER_TYPES.has(old.resource.type) ? old.address : undefined;
  const race = destroyed === undefined ? '' : ` Destroying ${destroyed} in the same apply can then delete the Worker.`;
  return {
    address: instance.address,
    message: `Creating this resource replaces the code and bindings of a Worker that exists already: ${evidence}. ${dropped}${race}`,
    help: 'Declare the bindings that are there today. An import block makes the plan list them; let the old resource go with a removed block that has destroy = false.',
    members: names,
    location: instance.locate(['script_name']),
    related: relate(old ? [[old.address, old.locate()]] : []),
    isNew: true,
    losses: destroyed === undefined ? undefined : [destroyed],
  };
}
