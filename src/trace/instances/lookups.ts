import { groupBy, once, remembered } from '../../base/collections.js';
import type { Path } from '../../base/path.js';
import { identifiesItself } from '../../providers/identity.js';
import { NO_CONDITION, SAME_IN_BOTH, SWITCHES } from '../../providers/lookups.js';
import { isName } from '../../providers/naming.js';
import { getIndex } from '../values/access.js';
import { exactOrigins, identityKey } from '../values/compare.js';
import { forEachLeaf } from '../values/derive.js';
import { attempt, EvaluationError, isMapping, isSequence, NULL, string, type Value } from '../values/value.js';
import type { TracedInstance } from './instance.js';
import type { World } from './world.js';

/**
 * For an attribute of a data source that is read during the apply: the instance of this plan that it will be read from,
 * as `data "aws_subnet"` is when it is given the id or the tags of an `aws_subnet`.
 */
export function lookedUpBy(lookup: TracedInstance, attribute: string): TracedInstance | undefined {
  const { mode, action, type } = lookup.resource;
  if (mode !== 'data' || action !== 'read' || !SAME_IN_BOTH.test(attribute)) return undefined;
  const target = lookup
    .argumentNames()
    .filter((name) => identifiesItself(type, name))
    .flatMap((name) => exactOrigins(lookup.argument(name) ?? NULL))
    .find(
      ({ resource, path }) =>
        resource.mode === 'managed' && resource.type === type && identifiesItself(type, path.join()),
    );
  return target ? lookup.module.world.instances.get(target.resource.address) : describedBy(lookup);
}

/** The one instance that has the name or the tags which are asked for, and agrees with all else that is. */
const describedBy = once((lookup: TracedInstance): TracedInstance | undefined => {
  const { type } = lookup.resource;
  const [toggle = '', block = ''] = SWITCHES.get(type) ?? [];
  const isSwitched = identityKey(lookup.argument(toggle) ?? NULL) === 'true';
  const conditions = lookup
    .argumentNames()
    .flatMap((name) =>
      NO_CONDITION.test(name) || name === toggle ? [] : conditionsIn(name, lookup.argument(name) ?? NULL),
    );
  const telling = conditions.find(({ path }) => path[0] === 'tags' || isName(type, path.join('.')));
  if (!telling) return undefined;
  const { world } = lookup.module;
  const byValue = remembered(indexes, world, JSON.stringify([type, telling.path]), () =>
    groupBy(
      [...world.instances.values()].filter(
        ({ resource, survives }) => survives && resource.mode === 'managed' && resource.type === type,
      ),
      (instance) => keyAt(instance, telling.path),
    ),
  );
  const matches = (telling.key === undefined ? [] : (byValue.get(telling.key) ?? [])).filter(
    (instance) =>
      instance.provider === lookup.provider &&
      instance.argumentNames().includes(block) === isSwitched &&
      conditions.every(({ path, key }) => key !== undefined && key === keyAt(instance, path)),
  );
  return matches.length === 1 ? matches[0] : undefined;
});

const indexes = new WeakMap<World, Map<string, Map<string | undefined, TracedInstance[]>>>();

interface Condition {
  readonly path: Path;
  readonly key: string | undefined;
}

function conditionsIn(name: string, value: Value): Condition[] {
  const conditions: Condition[] = [];
  if (name === 'filter' && isSequence(value)) {
    // AWS names a tag as `tag:Name`, and an attribute with hyphens.
    return value.items.map((filter) => {
      const [field, values] = isMapping(filter) ? [filter.entries.get('name'), filter.entries.get('values')] : [];
      const text = field?.kind === 'string' ? field.value : '';
      const only = values && isSequence(values) && values.items.length === 1 ? values.items[0] : undefined;
      const path = text.startsWith('tag:')
        ? ['tags', text.slice('tag:'.length)]
        : [text === 'group-name' ? 'name' : text.replaceAll('-', '_')];
      return { path, key: only && keyOf(only) };
    });
  }
  forEachLeaf(value, (leaf, path) => conditions.push({ path, key: keyOf(leaf) }), [name]);
  return conditions.filter(({ key }) => key !== 'null');
}

/** A zone's name means the same with and without its last dot. */
function keyOf(value: Value): string | undefined {
  return identityKey(value.kind === 'string' ? string(value.value.replace(/\.$/, '')) : value);
}

function keyAt(instance: TracedInstance, path: Path): string | undefined {
  const value = attempt(() =>
    path.reduce((holder: Value, step) => getIndex(holder, string(String(step))), instance.asValue()),
  );
  return value instanceof EvaluationError ? undefined : keyOf(value);
}
