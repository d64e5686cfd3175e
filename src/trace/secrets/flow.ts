import type { Location } from '../../base/location.js';
import { isArn, isCredentialName, isHarmlessName, isIdentifier } from '../../providers/secrets.js';
import { deepTrail, mapLeaves, withTrail } from '../values/derive.js';
import type { SecretStep } from '../values/trail.js';
import { isMapping, isSequence, type Mapping, type Value } from '../values/value.js';

/** Each leaf that is not secret yet starts a secret, unless it plainly is none, like an id. It marks nothing. */
export function startSecret(value: Value, name: string, location: Location | undefined): Value {
  const secrets: readonly SecretStep[] = [{ name, location, previous: undefined, source: name }];
  const start = (node: Value): Value => {
    if (isSequence(node)) return { ...node, items: node.items.map(start) };
    if (isMapping(node)) {
      const spared = harmlessFields(node);
      const entries = [...node.entries].map(([key, item]) => [key, spared.has(key) ? item : start(item)] as const);
      return { ...node, entries: new Map(entries) };
    }
    return node.trail.secrets.length === 0 && canBeSecret(node) ? withSecrets(node, secrets) : node;
  };
  return start(value);
}

/** Adds a step to the way of each secret in the value. */
export function passSecrets(value: Value, name: string, location: Location | undefined): Value {
  if (deepTrail(value).secrets.length === 0) return value;
  const advance = (previous: SecretStep): SecretStep =>
    previous.name === name ? previous : { name, location, previous, source: previous.source };
  return mapLeaves(value, (leaf) =>
    leaf.trail.secrets.length > 0 ? withSecrets(leaf, leaf.trail.secrets.map(advance)) : leaf,
  );
}

/** For a document that was decoded from one secret text: the host and user beside its password are no secrets. */
export function spareHarmlessFields(value: Value): Value {
  if (deepTrail(value).secrets.length === 0) return value;
  if (isSequence(value)) return { ...value, items: value.items.map(spareHarmlessFields) };
  if (!isMapping(value)) return value;
  const spared = [...value.entries.keys()].some(isCredentialName) ? harmlessFields(value) : undefined;
  const spare = (key: string, item: Value): Value =>
    spared?.has(key) ? withSecrets(item, []) : spareHarmlessFields(item);
  return { ...value, entries: new Map([...value.entries].map(([key, item]) => [key, spare(key, item)])) };
}

/** In `{ host, user, password }` it is plain which field the object is sensitive for. */
function harmlessFields({ kind, entries }: Mapping): Set<string> {
  const harmless = [...entries.keys()].filter(isHarmlessName);
  if (harmless.length === 0 || harmless.length === entries.size) return new Set();
  const holdsCredential = [...entries].some(
    ([key, item]) => isCredentialName(key) || deepTrail(item).secrets.length > 0,
  );
  return new Set(holdsCredential ? harmless : harmless.filter((key) => kind === 'object' && key === 'name'));
}

function canBeSecret(leaf: Value): boolean {
  if (leaf.kind === 'null') return false;
  if (leaf.kind === 'string' && (leaf.value === '' || isArn(leaf.value))) return false;
  return !leaf.trail.origins.some(
    (origin) => origin.certain && origin.whole && !origin.carrier && isIdentifier(origin.resource, origin.path),
  );
}

function withSecrets(leaf: Value, secrets: readonly SecretStep[]): Value {
  return withTrail(leaf, { ...leaf.trail, secrets });
}
