import type { Location } from '../../base/location.js';
import { isArn, isIdentifier } from '../../providers/secrets.js';
import { deepTrail, mapLeaves } from '../values/derive.js';
import type { SecretStep } from '../values/trail.js';
import type { Value } from '../values/value.js';

/** Each leaf that is not secret yet starts a secret, unless it is null, empty, an id or an ARN. It marks nothing. */
export function startSecret(value: Value, name: string, location: Location | undefined): Value {
  const secrets: readonly SecretStep[] = [{ name, location, previous: undefined, source: name }];
  const start = (leaf: Value): Value =>
    leaf.trail.secrets.length === 0 && canBeSecret(leaf) ? withSecrets(leaf, secrets, start) : leaf;
  return mapLeaves(value, start);
}

/** Adds a step to the way of each secret in the value. */
export function passSecrets(value: Value, name: string, location: Location | undefined): Value {
  if (deepTrail(value).secrets.length === 0) return value;
  const advance = (previous: SecretStep): SecretStep =>
    previous.name === name ? previous : { name, location, previous, source: previous.source };
  const pass = (leaf: Value): Value =>
    leaf.trail.secrets.length > 0 ? withSecrets(leaf, leaf.trail.secrets.map(advance), pass) : leaf;
  return mapLeaves(value, pass);
}

function canBeSecret(leaf: Value): boolean {
  if (leaf.kind === 'null') return false;
  if (leaf.kind === 'string' && (leaf.value === '' || isArn(leaf.value))) return false;
  return !leaf.trail.origins.some(
    (origin) => origin.certain && origin.whole && !origin.carrier && isIdentifier(origin.resource, origin.path),
  );
}

/** Decoding a string gives back the document that it was encoded from, so the document changes with it. */
function withSecrets(leaf: Value, secrets: readonly SecretStep[], change: (leaf: Value) => Value): Value {
  const trail = { ...leaf.trail, secrets };
  if ((leaf.kind === 'string' || leaf.kind === 'unknown') && leaf.document) {
    return { ...leaf, trail, document: mapLeaves(leaf.document, change) };
  }
  return { ...leaf, trail };
}
