import { groupBy } from '../../base/collections.js';
import { child } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { identifiesItself } from '../../providers/identity.js';
import type { Instance } from '../../trace/model.js';
import { NULL } from '../../trace/values/value.js';
import { perPlan, type RuleContext } from '../context.js';
import { stringsIn } from '../moves/facts.js';
import { identifiersOf } from '../moves/identity.js';
import { placesAt } from '../sets/fields.js';
import type { Doomed } from './doomed.js';

// An argument that is optional and computed keeps its last value when it is no longer written.

/** By each string that they hold today: the instances that the apply changes or destroys. */
const changingHolders = perPlan(({ trace }) => {
  const changing = trace.plan.resources.filter(
    ({ mode, action, before }) => mode === 'managed' && action !== 'no-op' && before,
  );
  return groupBy(
    changing.flatMap((resource) => [...new Set(stringsIn(resource.before))].map((text) => ({ text, resource }))),
    ({ text }) => text,
  );
});

/** Whether an identifier stays at this path only because an argument that once gave it is not written any more. */
export async function isLeftOver(
  context: RuleContext,
  instance: Instance,
  path: Path,
  doomed: Doomed,
): Promise<boolean> {
  const { resource, address } = instance;
  const names = path.filter((step) => typeof step === 'string').join('.');
  const isWrittenIn = (one: Instance | undefined): boolean =>
    placesAt((name) => one?.argument(name) ?? NULL, names).some(({ value }) => value.kind !== 'null');
  if (!resource.before || resource.destroys || instance.ignores(path) !== false || isWrittenIn(instance)) return false;
  if (isMirror(context, resource, doomed)) return false;
  const former = context.comparison?.trace?.instance(address);
  if (isWrittenIn(former)) return true;
  const { KEPT_POINTERS } = await import('../../providers/kept-pointers.js');
  return KEPT_POINTERS.includes(`\n${resource.type}.${names}\n`);
}

/** Whether the value only reflects a tie that is kept elsewhere, and that this apply undoes: by an attachment, say. */
function isMirror(context: RuleContext, holder: Resource, { identifier }: Doomed): boolean {
  const own = [...identifiersOf(holder), ...stringsIn(child(holder.before, 'name'))];
  return (changingHolders(context).get(identifier) ?? []).some(({ resource }) => {
    if (resource !== holder) return pointersOf(resource).some((text) => own.includes(text));
    // Another argument of its own says the same, as `subnet_mapping` does for `subnets`.
    const count = (values: Resource['before']): number =>
      stringsIn(values).filter((text) => text === identifier).length;
    return count(resource.after) < count(resource.before);
  });
}

/** Its own name or a tag may equal another object's name by chance. */
function pointersOf({ type, before = {} }: Resource): string[] {
  return Object.entries(before).flatMap(([name, value]) =>
    identifiesItself(type, name) || /^(tags|labels|description)/.test(name) ? [] : stringsIn(value),
  );
}
