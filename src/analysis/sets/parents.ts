import { lazy } from '../../base/collections.js';
import { child } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import { lastSegment } from '../../providers/whole-sets/spellings.js';
import type { Instance, Trace } from '../../trace/model.js';
import { identityKey } from '../../trace/values/compare.js';
import { string, type Value } from '../../trace/values/value.js';
import { attributesAfter, attributesIn, leavesAt, textOf, type Attributes } from './fields.js';

// Two instances mean the same set if they share a key. Each has several, because there are several ways to name a
// parent: by referring to it, by its name, by its full path, or by leaving the project to the provider.

/** Attributes that the provider's configuration supplies when they are not written. */
const DEFAULTED = new Set(['project', 'region', 'zone', 'location', 'account_id']);
const IDENTIFYING = /^(id|arn|name|self_link|number|slug|email|bucket|(?!parent|vpc|org)\w+_id)$/;
const GOOGLE_PATH = /(?:^|\/)(projects\/.+)$|^((?:folders|organizations|billingAccounts|tagKeys|tagValues|b)\/.+)$/;

export function parentAttributes(set: WholeSet): readonly string[] {
  return set.parent ?? ['id'];
}

/** The keys of the set that the instance names with these attributes after the apply. */
export function keysAfter(trace: Trace, set: WholeSet, instance: Instance, names: readonly string[]): string[] {
  const attributes = attributesAfter(instance);
  const part = partKey(set, attributes);
  if (part === undefined) return [];
  const isParent = instance.resource.type === (set.parentType ?? set.type);
  const keys = isParent ? [`@${instance.address}`] : [];
  const known: Value[] = [];
  for (const { value } of isParent ? [] : leavesAt((name) => instance.value(name), names.at(-1) ?? '')) {
    for (const parent of parentsBehind(set, value)) {
      keys.push(`@${parent.address}`);
      const name = value.kind === 'unknown' && names.length === 1 ? nameThatIsId(set, parent) : undefined;
      if (name !== undefined) known.push(string(name));
    }
  }
  // The same name under another provider configuration may be in another account or cluster.
  const account = set.globalParent ? '' : accountOf(instance);
  const named = namedKeys(trace, set, instance, names, attributes, known).map((key) => account + key);
  return keys.concat(named).map((key) => key + part);
}

/** The keys of the set that it names today. They leave out the provider, which a deleted block no longer tells. */
export function keysBefore(trace: Trace, set: WholeSet, instance: Instance, names: readonly string[]): string[] {
  const { before } = instance.resource;
  if (!before) return [];
  const part = partKey(set, attributesIn(before)) ?? '';
  return namedKeys(trace, set, instance, names, attributesIn(before), []).map((key) => key + part);
}

/** The instances of the parent's type that the value is the name or id of. */
function parentsBehind(set: WholeSet, value: Value): Resource[] {
  const origins = value.trail.origins.filter(
    ({ resource, path, certain, whole }) =>
      certain && whole && resource.type === (set.parentType ?? set.type) && IDENTIFYING.test(path.join('.')),
  );
  // A parent may be named after another of its type. The one that handed the name on is the one that is meant.
  const carriers = origins.filter(({ carrier }) => carrier);
  return (carriers.length > 0 ? carriers : origins).map(({ resource }) => resource);
}

/** The id of a new bucket or role is unknown, but it will be the name, which others may spell out. */
function nameThatIsId(set: WholeSet, { after }: Resource): string | undefined {
  const [attribute = ''] = parentAttributes(set);
  if (/(^|_)(id|arn)$/.test(attribute)) return undefined;
  const name = child(after, attribute) ?? child(after, `${attribute}_id`) ?? child(after, 'name');
  return typeof name === 'string' ? name : undefined;
}

function partKey({ part = [] }: WholeSet, attributes: Attributes): string | undefined {
  const keys = part.map((path) => leavesAt(attributes, path).map(({ value }) => identityKey(value)));
  return keys.some((leaves) => leaves.includes(undefined)) ? undefined : JSON.stringify(keys);
}

function namedKeys(
  trace: Trace,
  set: WholeSet,
  instance: Instance,
  names: readonly string[],
  attributes: Attributes,
  alsoKnownAs: readonly Value[],
): string[] {
  const provider = lazy(() => trace.providers().find(({ address }) => address === instance.provider));
  let keys = [''];
  for (const [position, name] of names.entries()) {
    const isLast = position === names.length - 1;
    const values = leavesAt(attributes, name)
      .map(({ value }) => value)
      .concat(isLast ? alsoKnownAs : []);
    if (isLeftToProvider(instance, name))
      values.push(provider()?.argument(name) ?? string(`default ${accountOf(instance)}`));
    else if (values.length === 0 && !isLast) values.push(string(''));
    const outer = keys;
    keys = values.flatMap((value) => {
      const text = textOf(value)?.toLowerCase() ?? identityKey(value);
      if (text === undefined) return [];
      const path = set.type.startsWith('google_') ? namesInPath(textOf(value) ?? '') : undefined;
      if (path !== undefined && isLast) return [`/${path}`];
      return outer.map((key) => `${key}/${path === undefined ? text : lastSegment(path)}`);
    });
  }
  return keys;
}

/** The same for the default configurations of `google` and `google-beta`, which serve one account. */
function accountOf({ provider }: Instance): string {
  return provider.replace(/provider\.[^.]*(?=(\.[^.]*)?$)/, '');
}

export function isLeftToProvider(instance: Instance, name: string): boolean {
  // A block that is gone, or that the plan does not describe, has no arguments to go by.
  if (!DEFAULTED.has(name) || instance.argumentNames().length === 0) return false;
  return (instance.argument(name)?.kind ?? 'null') === 'null';
}

/** `projects/shop/topics/orders` says what `project = "shop"` and `topic = "orders"` do: `shop/orders`. */
function namesInPath(text: string): string | undefined {
  const match = GOOGLE_PATH.exec(text);
  const segments = (match?.[1] ?? match?.[2])?.replace(/^(projects\/[^/]+)\/global\//, '$1/').split('/');
  return segments
    ?.filter((_, position) => position % 2 === 1)
    .join('/')
    .toLowerCase();
}
