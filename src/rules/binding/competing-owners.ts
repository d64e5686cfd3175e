import type { RuleContext } from '../../analysis/context.js';
import { findContests, isNewContest, type Contest } from '../../analysis/sets/contests.js';
import { attributesIn, placesAt } from '../../analysis/sets/fields.js';
import { isKnown } from '../../analysis/sets/member.js';
import { nameMembers } from '../../analysis/sets/names.js';
import { describeSets } from '../../analysis/sets/wording.js';
import { formatPath, rootOf } from '../../base/path.js';
import { listNames } from '../../base/wording.js';
import { relate, type Finding } from '../../finding/finding.js';
import type { Instance } from '../../trace/model.js';
import type { Rule } from '../rule.js';

export const competingOwners: Rule = {
  id: 'binding/competing-owners',
  severity: 'error',
  summary: 'One resource owns a whole set, and another one adds to it.',
  explanation:
    'Inline rules, IAM bindings and their kin replace the whole set on every apply, so they delete what a standalone ' +
    'resource added, and the apply after that adds it again. Give the set one owner, or put the inline attribute under ' +
    'ignore_changes. A second owner in another state is not in the plan.',
  async check(context) {
    return [...(await findContests(context))].flatMap(([owner, contests]) => findingsFor(context, owner, contests));
  },
};

function findingsFor(context: RuleContext, owner: Instance, contests: readonly Contest[]): Finding[] {
  const [first] = contests;
  if (!first) return [];
  const rivals = [...new Set(contests.map(({ instance }) => instance.address))].sort();
  const sets = [...new Set(contests.map(({ set }) => set))];
  const paths = sets.flatMap((set) =>
    placesAt(attributesIn(owner.resource.after), set.path)
      .slice(0, 1)
      .map(({ path }) => path),
  );
  const isLost = contests.some((contest) => contest.isLost);
  const marks = new Map(
    contests
      .filter((contest) => contest.isLost === true || !isLost)
      .flatMap(({ members, instance }) =>
        members.filter(isKnown).map((member) => [member, instance.resource.afterSensitive] as const),
      ),
  );
  const { phrase } = nameMembers(context, [...marks.keys()], (member) => marks.get(member));
  const outcome = isLost ? ', which this apply deletes.' : ". They will keep undoing each other's changes.";
  const manages = `${rivals.length > 1 ? 'manage' : 'manages'} ${phrase || 'some of them'}`;
  const caveat = first.mayBeIgnored ? ' Plan JSON alone does not show whether ignore_changes prevents that.' : '';
  const places = paths.length > 0 ? paths.map(formatPath) : [first.set.path];
  const owns = `This resource owns ${describeSets(context, owner, sets)} through ${listNames(places)}`;
  return [
    {
      address: owner.address,
      message: `${owns}, but ${listNames(rivals, 10)} ${manages}${outcome}${caveat}`,
      ...remedy(first, places),
      members: rivals,
      location: owner.locate(paths[0]),
      related: relate(contests.map(({ instance }) => [instance.address, instance.locate()])),
      involves: [
        { address: owner.address, attributes: sets.map(({ path }) => rootOf(path)) },
        ...rivals.map((address) => ({ address })),
      ],
      isNew: contests.some((contest) => isNewContest(context.trace.plan, owner, contest)),
    },
  ];
}

function remedy({ set, rival, instance }: Contest, places: readonly string[]): Pick<Finding, 'help' | 'fix'> {
  if (rival.peace === 'if-listed' || rival.join.length === 0) {
    return { help: `List what ${instance.address} adds in ${listNames(places)} too.` };
  }
  const merge = instance.resource.before
    ? `everything here, and take ${instance.address} out of the state with a removed block that has destroy = false: ` +
      'destroying it would delete its members once more.'
    : `everything here, and do without ${instance.address}.`;
  if (set.parentType !== undefined) return { help: `Declare ${merge}` };
  return {
    help: `Put ${listNames(places)} under ignore_changes, and manage further members with ${rival.type} alone. Or declare ${merge}`,
    fix: `lifecycle {\n  ignore_changes = [${places.join(', ')}]\n}`,
  };
}
