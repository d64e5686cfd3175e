import type { Span } from '../../base/span.js';
import { isArn, isCredentialName, isHarmlessName, isIdentifier, isPlainParameter } from '../../providers/secrets.js';
import { childrenOf, deepTrail, withTrail } from '../values/derive.js';
import type { SecretStep } from '../values/trail.js';
import { isMapping, isSequence, type Mapping, type Sequence, type Value } from '../values/value.js';

const NO_FIELDS: ReadonlySet<string | undefined> = new Set();

/** Each leaf that is not secret yet starts a secret, unless it plainly is none, like an id. It marks nothing. */
export function startSecret(value: Value, name: string, location: Span | undefined): Value {
  const secrets: readonly SecretStep[] = [{ name, location, previous: undefined, source: name }];
  const start = (node: Value): Value => {
    if (!isSequence(node) && !isMapping(node)) {
      return node.trail.secrets.length === 0 && canBeSecret(node) ? withSecrets(node, secrets) : node;
    }
    const spared = harmlessFields(node);
    return mapChildren(node, (item, key) => (spared.has(key) ? item : start(item)));
  };
  return start(value);
}

/**
 * Whether `sensitive = true` on a module's output starts a secret. It does not where a secret in the value explains it, or
 * a mark that no resource gave, which is what a digest or a test of a secret is left with.
 */
export function isOwnSecret(output: Value): boolean {
  const { secrets, marks, origins } = deepTrail(output);
  return secrets.length === 0 && !(marks.sensitive && origins.length === 0 && childrenOf(output).length === 0);
}

/** Adds a step to the way of each secret in the value. */
export function passSecrets(value: Value, name: string, location: Span | undefined): Value {
  if (deepTrail(value).secrets.length === 0) return value;
  if (isSequence(value) || isMapping(value)) return mapChildren(value, (item) => passSecrets(item, name, location));
  const advance = (previous: SecretStep): SecretStep =>
    previous.name === name ? previous : { name, location, previous, source: previous.source };
  return withSecrets(value, value.trail.secrets.map(advance));
}

/** For a document that was decoded from one secret text: the host and user beside its password are no secrets. */
export function spareHarmlessFields(value: Value): Value {
  if (deepTrail(value).secrets.length === 0 || (!isSequence(value) && !isMapping(value))) return value;
  const spared =
    isMapping(value) && [...value.entries.keys()].some(isCredentialName) ? harmlessFields(value) : NO_FIELDS;
  return mapChildren(value, (item, key) => (spared.has(key) ? withSecrets(item, []) : spareHarmlessFields(item)));
}

/** In `{ host, user, password }` it is plain which field the object is sensitive for. */
function harmlessFields(collection: Sequence | Mapping): ReadonlySet<string | undefined> {
  const entries = isMapping(collection) ? [...collection.entries] : [];
  const harmless = entries
    .filter(([key, item]) => isHarmlessName(key) && childrenOf(item).length === 0)
    .map(([key]) => key);
  if (harmless.length === 0 || harmless.length === entries.length) return NO_FIELDS;
  // A map's keys are data: `{ database, api_token }` may well be two secrets, each named after its use.
  const isCredential = collection.kind === 'map' ? (key: string): boolean => key === 'password' : isCredentialName;
  const holdsCredential = entries.some(([key, item]) => isCredential(key) || deepTrail(item).secrets.length > 0);
  return new Set(holdsCredential ? harmless : harmless.filter((key) => collection.kind === 'object' && key === 'name'));
}

/** Keeps the collection itself if nothing in it changes, so that what is remembered of it still holds. */
function mapChildren(collection: Sequence | Mapping, change: (item: Value, key?: string) => Value): Value {
  if (isSequence(collection)) {
    const items = collection.items.map((item) => change(item));
    return items.some((item, index) => item !== collection.items[index]) ? { ...collection, items } : collection;
  }
  let entries: Map<string, Value> | undefined;
  for (const [key, item] of collection.entries) {
    const changed = change(item, key);
    if (changed !== item) (entries ??= new Map(collection.entries)).set(key, changed);
  }
  return entries ? { ...collection, entries } : collection;
}

function canBeSecret(leaf: Value): boolean {
  if (leaf.kind === 'null') return false;
  if (leaf.kind === 'string' && (leaf.value === '' || isArn(leaf.value))) return false;
  const { origins } = leaf.trail;
  if (origins.length > 0 && origins.every(({ resource, path }) => isPlainParameter(resource, path))) return false;
  return !origins.some(
    (origin) => origin.certain && origin.whole && !origin.carrier && isIdentifier(origin.resource, origin.path),
  );
}

function withSecrets(leaf: Value, secrets: readonly SecretStep[]): Value {
  return withTrail(leaf, { ...leaf.trail, secrets });
}
