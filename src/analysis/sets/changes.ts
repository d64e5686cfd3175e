import { groupBy } from '../../base/collections.js';
import { child, maskAt } from '../../base/json.js';
import { rootOf } from '../../base/path.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Instance } from '../../trace/model.js';
import { applyChanges } from '../changes.js';
import { perPlan } from '../context.js';
import { attributesAfter, attributesIn, attributesInState, placesAt, type Attributes } from './fields.js';
import { isDowngraded, retargeting } from './kinds.js';
import { lostMembers } from './losses.js';
import { isKnown, keyOf, mayBeAmong, type Member } from './member.js';
import { isIgnored } from './ownership.js';
import { readRival, readSet } from './read.js';
import { formerRivals, presentRivals, type Claim } from './rivals.js';
import { appliesTo, survey, type Survey } from './survey.js';
import { isCertainlyUnbound, keptByUpload, renamedBy } from './workers.js';

/** A member as the other resource that manages it has it. */
interface Kept {
  readonly member: Member;
  readonly claim: Claim;
}

/** What the apply does to the members of one instance. */
export interface MemberChanges {
  readonly instance: Instance;
  /** Deleted, and set outside Terraform. */
  readonly dropped: Member[];
  /** Deleted, and in the state. */
  readonly removed: Member[];
  /** Deleted although another resource, which stays, manages it. */
  readonly contested: Kept[];
  /** Bindings that a Worker certainly lacks afterwards. */
  readonly unbound: Member[];
  /** As they are afterwards. */
  readonly downgraded: Member[];
  readonly retargeted: { readonly member: Member; readonly change: string }[];
}

export const memberChanges = perPlan(async (context): Promise<MemberChanges[]> => {
  const found = await survey(context);
  return found.types.flatMap(({ sets, instances }) => {
    const spaces = [...groupBy(sets, (set) => set.nameSpace ?? set).values()];
    const losesCompanion = sets.some((set) => set.worker && hasLeavingCompanions(found, set));
    return instances.flatMap((instance) => {
      const { action, destroys, before } = instance.resource;
      const isRewritten = action === 'update' || (action === 'replace' && destroys);
      if (!before || !instance.survives || !(isRewritten || losesCompanion)) return [];
      const changes = {
        instance,
        dropped: [],
        removed: [],
        contested: [],
        unbound: [],
        downgraded: [],
        retargeted: [],
      };
      for (const space of spaces) {
        const applicable = space.filter((set) => appliesTo(set, instance));
        if (
          losesCompanion ||
          applyChanges(
            found.trace.plan,
            instance.resource,
            applicable.map(({ path }) => rootOf(path)),
          )
        ) {
          compare(found, applicable, changes);
        }
      }
      return [changes];
    });
  });
});

/** A companion, such as a Worker's secret, takes its member along even when the owner is untouched. */
function hasLeavingCompanions({ trace }: Survey, { rivals = [] }: WholeSet): boolean {
  return rivals.some(
    ({ type, peace }) => peace === 'always' && trace.ofType(type).some(({ resource }) => resource.destroys),
  );
}

/** Adds the changes to sets that share their names. */
function compare(found: Survey, sets: readonly WholeSet[], changes: MemberChanges): void {
  const { instance } = changes;
  const { action, afterUnknown } = instance.resource;
  const read = (attributes: Attributes): Member[] => sets.flatMap((set) => readSet(set, attributes, found));
  const afterwards = attributesAfter(instance);
  const [before, after] = [read(attributesIn(instance.resource.before)), read(afterwards)];
  const holders = new Set(sets.flatMap(({ path }) => placesAt(afterwards, path).flatMap(({ holder }) => holder ?? [])));
  const lost = lostMembers(before, after, holders);
  const secrets = companionSecrets(found, sets, instance);
  compareSurvivors([...before, ...secrets.leaving], after, changes);

  const isBound = mayBeAmong([...after, ...secrets.staying]);
  for (const member of secrets.leaving) if (!isBound(member)) changes.unbound.push(member);
  if (lost.length === 0) return;

  const isKept = keptByUpload(instance);
  const isRenamed = renamedBy(after);
  const wasInState = mayBeAmong(read(attributesInState(instance)));
  for (const [set, members] of groupBy(lost, (member) => member.set)) {
    const others = othersMembers(found, set, instance);
    for (const member of members) {
      const kept = others.keeperOf(member);
      if (kept) changes.contested.push(kept);
      if (isKept(member) || others.manage(member)) continue;
      // The plan cannot apply ignore_changes to a key of a map that is unknown, but the apply does.
      if (action === 'update' && maskAt(afterUnknown, member.path) === true && isIgnored(instance, set, [member]))
        continue;
      if (set.worker && isCertainlyUnbound(instance, member)) changes.unbound.push(member);
      if (isRenamed(member)) continue;
      (instance.resource.importing || !wasInState(member) ? changes.dropped : changes.removed).push(member);
    }
  }
}

function compareSurvivors(before: readonly Member[], after: readonly Member[], changes: MemberChanges): void {
  const placeOf = (member: Member): string => `${keyOf(member)} ${member.holder ?? ''}`;
  const survivors = groupBy(after.filter(isKnown), placeOf);
  for (const [place, olds] of groupBy(before, placeOf)) {
    // Where a name stands twice, which became which is anyone's guess.
    const [member, twin] = survivors.get(place) ?? [];
    const [old] = olds;
    if (!member || !old || twin) continue;
    if (olds.some((one) => isDowngraded(one, member))) {
      changes.downgraded.push(member);
      continue;
    }
    const change = olds.length === 1 ? retargeting(old, member) : undefined;
    if (change !== undefined) changes.retargeted.push({ member, change });
  }
}

/** The secrets that resources of their own bind to a Worker. */
function companionSecrets(
  found: Survey,
  sets: readonly WholeSet[],
  worker: Instance,
): { leaving: Member[]; staying: Member[] } {
  // Releases of the provider differ in the attribute that names the script.
  const isNamed = ({ parent = [] }: WholeSet): boolean => Boolean(child(worker.resource.before, parent.at(-1) ?? ''));
  const set = sets.find((one) => one.worker && isNamed(one));
  if (!set) return { leaving: [], staying: [] };
  const secrets: WholeSet = { type: set.type, path: set.path, noun: set.noun, kind: 'secret_text' };
  const read = (claims: readonly Claim[], moment: (instance: Instance) => Attributes): Member[] =>
    claims.flatMap(({ rival, instance }) => readRival(secrets, rival, moment(instance), found));
  const leaving = formerRivals(found.trace, set, worker).filter(({ instance }) => instance.resource.destroys);
  return {
    leaving: read(leaving, attributesInState),
    staying: read(presentRivals(found.trace, set, worker), attributesAfter),
  };
}

interface OthersMembers {
  /** Whether another resource had the member or will have it, so that it is no hand edit and no loss of the owner's. */
  manage(member: Member): boolean;
  /** The resource that has the member now, and expects to keep it. */
  keeperOf(member: Member): Kept | undefined;
}

export function othersMembers(found: Survey, set: WholeSet, owner: Instance): OthersMembers {
  const { trace } = found;
  const keepers = new Map<string, Kept>();
  const managed = formerRivals(trace, set, owner).flatMap(({ rival, instance }) =>
    readRival(set, rival, attributesInState(instance), found),
  );
  for (const claim of presentRivals(trace, set, owner)) {
    const { action } = claim.instance.resource;
    const keeps =
      claim.rival.peace !== 'always' && owner.resource.action === 'update' && /^(no-op|update)$/.test(action);
    for (const member of readRival(set, claim.rival, attributesAfter(claim.instance), found)) {
      // Without a join, only a member that is known ties the two together.
      if (claim.rival.join.length > 0 || isKnown(member)) managed.push(member);
      if (keeps) keepers.set(keyOf(member), { member, claim });
    }
  }
  return { manage: mayBeAmong(managed), keeperOf: (member) => keepers.get(keyOf(member)) };
}
