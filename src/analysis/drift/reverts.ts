import { liesUnder, parsePath } from '../../base/path.js';
import type { Instance } from '../../trace/model.js';
import { perPlan } from '../context.js';
import { memberChanges, type MemberChanges } from '../sets/changes.js';
import { survey } from '../sets/survey.js';
import { isReverted, type Drifted } from './compare.js';
import { comingsAndGoings, fieldIn, setsOf } from './members.js';
import { editsOutside } from './noise.js';

/** For each instance, the edits from outside Terraform that the apply undoes, and that no rule on whole sets judges. */
export const revertedEdits = perPlan(async (context): Promise<Map<Instance, Drifted[]>> => {
  const found = await survey(context);
  const changes = new Map((await memberChanges(context)).map((own) => [own.instance, own]));
  const reverts = new Map<Instance, Drifted[]>();
  for (const instance of context.trace.instances) {
    const { drift, action, destroys } = instance.resource;
    if (!drift || !(action === 'update' || (action === 'replace' && destroys))) continue;
    const edits = editsOutside(context, instance.resource);
    const judged = new Set(setsOf(found, instance).flatMap((set) => comingsAndGoings(found, set, instance, edits)));
    const own = edits.filter(
      (edit) => isReverted(edit) && !judged.has(edit) && !isRetargeting(edit, changes.get(instance)),
    );
    if (own.length > 0) reverts.set(instance, own);
  }
  return reverts;
});

function isRetargeting({ path }: Drifted, changes: MemberChanges | undefined): boolean {
  const members = [...(changes?.retargeted.map(({ member }) => member) ?? []), ...(changes?.downgraded ?? [])];
  return members.some(({ set, parts }) => {
    if (!liesUnder(path, parsePath(set.path))) return false;
    const field = fieldIn(set, path);
    if (!set.identity) return field[0] === parts[0]?.shown;
    return [...(set.target ?? []), set.kindField].includes(field.join('.'));
  });
}
