import { appendTo, lazy } from '../../base/collections.js';
import { rootOf } from '../../base/path.js';
import type { Plan } from '../../plan/model.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Instance } from '../../trace/model.js';
import { applyChanges } from '../changes.js';
import type { RuleContext } from '../context.js';
import { memberChanges } from './changes.js';
import { attributesAfter } from './fields.js';
import { missingFrom } from './listing.js';
import { isKnown, keyOf, type Member } from './member.js';
import { isIgnored, isWritten } from './ownership.js';
import { readRival, readSet } from './read.js';
import { hasRivalTypes, presentRivals, type Claim } from './rivals.js';
import { appliesTo, survey, type Survey } from './survey.js';

export interface Contest extends Claim {
  readonly set: WholeSet;
  /** The rival's members that are at stake. */
  readonly members: readonly Member[];
  /** Whether this very apply deletes them. */
  readonly isLost?: boolean;
  /** Without source, `ignore_changes` may be there unseen. */
  readonly mayBeIgnored?: boolean;
}

// A thousand owners of one set each get a finding, but need not each name all the others.
const MOST_PEERS = 10;

/** For each owner of a set, the rivals that it fights with. */
export async function findContests(context: RuleContext): Promise<Map<Instance, Contest[]>> {
  const found = await survey(context);
  const contests = new Map<Instance, Contest[]>();
  // A loss in the plan proves the fight, whatever is written.
  for (const { instance, contested } of await memberChanges(context)) {
    for (const { member, claim } of contested)
      appendTo(contests, instance, { ...claim, set: member.set, members: [member], isLost: true });
  }
  for (const { sets, instances } of found.types) {
    for (const set of sets.filter((one) => !one.worker && hasRivalTypes(found.trace, one))) {
      for (const owner of instances) {
        if (!owner.survives || !appliesTo(set, owner)) continue;
        for (const contest of foreseenContests(found, set, owner)) appendTo(contests, owner, contest);
      }
    }
  }
  return contests;
}

function foreseenContests(found: Survey, set: WholeSet, owner: Instance): Contest[] {
  const { trace } = found;
  if (set.parentType === undefined && !isWritten(trace, owner, set.path)) return [];
  const own = lazy(() => readSet(set, attributesAfter(owner), found));
  const ownKeys = lazy(() => new Set(own().map(keyOf)));
  const isMissing = lazy(() => missingFrom(own()));
  return presentRivals(trace, set, owner, MOST_PEERS).flatMap(({ rival, instance }) => {
    if (rival.join.length === 0 || rival.peace === 'always') return [];
    const members = readRival(set, rival, attributesAfter(instance), found);
    if (members.length === 0 && rival.type !== set.type) return [];
    if (rival.peace === 'if-listed' && !members.some((member) => isMissing()(instance, member))) return [];
    const ignored = isIgnored(owner, set, members);
    if (ignored) return [];
    // An owner that leaves the rival's member in place either lists it too or ignores it, and only source tells which.
    const isTolerated = (member: Member): boolean => isKnown(member) && ownKeys().has(keyOf(member));
    if (ignored === undefined && owner.resource.before && members.every(isTolerated)) return [];
    return [{ set, rival, instance, members, mayBeIgnored: ignored === undefined }];
  });
}

/** Whether this apply starts the fight, deals a blow in it, or changes what it is about. */
export function isNewContest(plan: Plan, owner: Instance, { set, rival, instance, isLost }: Contest): boolean {
  const touches = ({ resource }: Instance, paths: readonly string[]): boolean =>
    applyChanges(plan, resource, paths.flatMap((path) => path.split('|')).map(rootOf));
  const identity = [...(rival.identity ?? set.identity ?? []), ...(set.within ?? [])];
  return (
    isLost === true ||
    touches(owner, [set.path]) ||
    touches(instance, [...rival.join, ...identity, rival.path ?? set.path])
  );
}
