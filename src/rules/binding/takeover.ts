import type { RuleContext } from '../../analysis/context.js';
import { meetsUnseenMembers } from '../../analysis/sets/new-parents.js';
import { parentAttributes } from '../../analysis/sets/parents.js';
import { survey } from '../../analysis/sets/survey.js';
import { describeSets } from '../../analysis/sets/wording.js';
import { rootOf } from '../../base/path.js';
import type { Finding } from '../../finding/finding.js';
import type { WholeSet } from '../../providers/whole-sets.js';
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
    return types.flatMap(({ sets, instances }) => {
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
    location: owner.locate([rootOf(parentAttributes(set).at(-1) ?? '')]),
    isNew: true,
  };
}
