import { groupBy } from '../../base/collections.js';
import { rootOf } from '../../base/path.js';
import type { Instance } from '../../trace/model.js';
import type { RuleContext } from '../context.js';
import { othersMembers } from '../sets/changes.js';
import { isWritten } from '../sets/ownership.js';
import { survey, type Survey } from '../sets/survey.js';
import { isReverted, type Drifted } from './compare.js';
import { comingsAndGoings, driftedMembers, setsOf } from './members.js';
import { mirrorsSiblings } from './mirrors.js';
import { editsOutside } from './noise.js';

/** An object that was changed outside Terraform. Names only, because a value set by hand carries no mark. */
export interface DriftEntry {
  readonly address: string;
  readonly deleted: boolean;
  readonly attributes: readonly string[];
  /** Those whose edit the apply undoes. Absent where the plan does not say, as when it is refresh-only. */
  readonly undone?: readonly string[] | undefined;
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
    const isUndone = (edit: Drifted): boolean =>
      edit.fate === 'unknown' ? isSetAnew(instance, edit) : edit.fate !== 'kept';
    const undone = resource.listed ? attributes.filter((name) => byName.get(name)?.some(isUndone)) : undefined;
    return attributes.length > 0 ? [{ address, deleted, attributes, undone }] : [];
  });
}

function isSetAnew(instance: Instance, { path }: Drifted): boolean {
  return instance.resource.destroys || instance.argumentNames().includes(String(path[0]));
}

function handEdits(context: RuleContext, found: Survey, instance: Instance): Drifted[] {
  const { trace } = context;
  const edits = editsOutside(context, instance.resource);
  const byHand = new Map<Drifted, boolean>();
  for (const set of setsOf(found, instance)) {
    const own = comingsAndGoings(found, set, instance, edits);
    if (own.length === 0) continue;
    const { came, went } = driftedMembers(found, set, instance);
    const others = othersMembers(found, set, instance);
    const isOwned = set.parentType !== undefined || isWritten(trace, instance, rootOf(set.path));
    const isEdited = [...came, ...(isOwned ? went : [])].some((member) => !others.manage(member));
    for (const edit of own) byHand.set(edit, isEdited || byHand.get(edit) === true);
  }
  const isConfigured = ({ path: [name] }: Drifted): boolean =>
    (instance.argument(String(name))?.kind ?? 'null') !== 'null';
  return edits.filter(
    (edit) =>
      byHand.get(edit) ??
      (isReverted(edit) || isConfigured(edit) || !mirrorsSiblings(trace.plan, instance.resource, edit)),
  );
}
