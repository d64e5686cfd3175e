import { rootOf } from '../../base/path.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Instance, Trace } from '../../trace/model.js';
import { isMapping, isSequence, type Value } from '../../trace/values/value.js';
import { attributesIn, placesAt, textOf } from './fields.js';
import { MAP_KEY, type Member } from './member.js';

/** Whether the configuration certainly gives the set a value. Null and a `dynamic` block that yields nothing give none. */
export function isWritten(trace: Trace, instance: Instance, path: string): boolean {
  const { action, after } = instance.resource;
  // Nothing but the configuration fills a new object's set, and plan JSON alone does not show `dynamic` blocks.
  if (action === 'create' && placesAt(attributesIn(after), path).some(({ value }) => hasContent(value))) return true;
  const argument = instance.argument(rootOf(path));
  if (!argument) return false;
  return placesAt(() => argument, path).some(({ value }) => {
    // Plan JSON alone gives few certain origins, but there a variable that may be null gives none at all.
    if (value.kind === 'unknown')
      return value.present || value.trail.origins.some(({ certain }) => certain || trace.source === 'plan-json');
    if (value.kind === 'null') return false;
    // `ingress = []` asks for no rules at all. A `dynamic` block that yields nothing does not.
    return hasContent(value) || trace.block(instance.address)?.isArgument(path) === true;
  });
}

function hasContent(value: Value): boolean {
  if (isSequence(value)) return value.items.length > 0;
  return isMapping(value) ? value.entries.size > 0 : Boolean(textOf(value));
}

/** Whether `ignore_changes` covers the set, or each key of it that the rival has. Undefined without source. */
export function isIgnored(instance: Instance, set: WholeSet, members: readonly Member[]): boolean | undefined {
  const answers = placesAt(attributesIn(instance.resource.after), set.path).map(({ path }) => {
    const ignoresKey = ({ parts: [part] }: Member): boolean =>
      part?.text !== undefined &&
      (part.field === MAP_KEY || part.field === 'key') &&
      instance.ignores([...path, part.shown]) === true;
    return (members.length > 0 && members.every(ignoresKey)) || instance.ignores(path);
  });
  return answers.includes(true) || instance.ignores([rootOf(set.path)]);
}
