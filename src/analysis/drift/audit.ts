import { groupBy } from '../../base/collections.js';
import { rootOf } from '../../base/path.js';
import type { Instance } from '../../trace/model.js';
import { isPrimitive } from '../../trace/values/value.js';
import type { RuleContext } from '../context.js';
import { othersMembers } from '../sets/changes.js';
import { isWritten } from '../sets/ownership.js';
import { survey, type Survey } from '../sets/survey.js';
import { keptByUpload } from '../sets/workers.js';
import { isReverted, type Drifted } from './compare.js';
import { comingsAndGoings, driftedMembers, setsOf } from './members.js';
import { mirrorsSiblings } from './mirrors.js';
import { editsOutside } from './noise.js';
import { canonical } from './sameness.js';

/** An object that was changed outside Terraform. Names only, because a value set by hand carries no mark. */
export interface DriftEntry {
  readonly address: string;
  readonly deleted: boolean;
  readonly attributes: readonly string[];
  /** Those whose edit the apply undoes, and those that it keeps. Of any other the plan does not say, as when it is refresh-only. */
  readonly undone?: readonly string[] | undefined;
  readonly kept?: readonly string[] | undefined;
  /** Of a deleted object: whether the apply creates it again. */
  readonly recreated?: boolean | undefined;
}

export async function listDrift(context: RuleContext): Promise<DriftEntry[]> {
  const { trace } = context;
  const found = await survey(context);
  const saysMore = trace.plan.resources.some(({ listed }) => listed);
  return trace.plan.drift.flatMap((drift): DriftEntry[] => {
    const { address, deleted } = drift;
    const instance = trace.instance(address);
    const resource = instance?.resource;
    if (deleted)
      return [{ address, deleted, attributes: [], recreated: saysMore ? resource?.action === 'create' : undefined }];
    if (!instance || resource?.drift !== drift) return [];
    const byName = groupBy(handEdits(context, found, instance), ({ path }) => String(path[0]));
    const attributes = [...byName.keys()].sort();
    const undone = attributes.filter((name) =>
      byName.get(name)?.some(({ fate }) => fate !== 'kept' && fate !== 'unknown'),
    );
    const kept = attributes.filter((name) => byName.get(name)?.every(({ fate }) => fate === 'kept'));
    return attributes.length > 0 ? [{ address, deleted, attributes, undone, kept }] : [];
  });
}

function handEdits(context: RuleContext, found: Survey, instance: Instance): Drifted[] {
  const { trace } = context;
  const edits = editsOutside(context, instance.resource);
  const byHand = new Map<Drifted, boolean>();
  const uploadKeeps = new Set<Drifted>();
  for (const set of setsOf(found, instance)) {
    const own = comingsAndGoings(found, set, instance, edits);
    if (own.length === 0) continue;
    const { came, went } = driftedMembers(found, set, instance);
    const others = othersMembers(found, set, instance);
    const isOwned = set.parentType !== undefined || isWritten(trace, instance, rootOf(set.path));
    const isEdited = [...came, ...(isOwned ? went : [])].some((member) => !others.manage(member));
    const isKept = set.worker && went.length === 0 && came.every(keptByUpload(instance));
    for (const edit of own) {
      byHand.set(edit, isEdited || byHand.get(edit) === true);
      if (isKept) uploadKeeps.add(edit);
    }
  }
  return edits
    .filter((edit) => byHand.get(edit) ?? (isReverted(edit) || !isProvidersOwn(context, instance, edit)))
    .map((edit) => (uploadKeeps.has(edit) ? { ...edit, fate: 'kept' } : edit));
}

function isProvidersOwn({ trace }: RuleContext, instance: Instance, edit: Drifted): boolean {
  const { path, fate, old } = edit;
  const argument = instance.argument(String(path[0]));
  if (!argument || argument.kind === 'null') {
    // A newer release of the provider fills in an attribute that the old one did not have.
    const isFilledIn = old === null && typeof edit.found !== 'object' && fate === 'kept' && !instance.ignores(path);
    return isFilledIn || mirrorsSiblings(trace.plan, instance.resource, edit);
  }
  // The configuration still has the old value and the provider plans nothing, so to it the two are one.
  const isUnchanged = isPrimitive(argument) && canonical(argument.value) === canonical(old);
  return fate === 'kept' && isUnchanged && instance.ignores(path) === false;
}
