import { fitsShape, shapeOf, type IdShape } from '../../providers/id-shapes.js';
import { deepTrail, remembering } from './derive.js';
import { tooClose } from './numbers.js';
import { sortedEntries } from './text.js';
import { changingOrigins, originKey, type Origin } from './trail.js';
import { plainType } from './unify.js';
import {
  isMapping,
  isPrimitive,
  isSequence,
  type Mapping,
  type Sequence,
  type UnknownValue,
  type Value,
} from './value.js';

/** Terraform's `==` after the apply, or undefined where the plan cannot tell. */
export function equals(a: Value, b: Value): boolean | undefined {
  if (a.kind === 'unknown') return equalsUnknown(a, b);
  if (b.kind === 'unknown') return equalsUnknown(b, a);
  if (a.kind === 'number' && b.kind === 'number' && tooClose(a, b)) return undefined;
  if (isPrimitive(a) && isPrimitive(b)) return a.value === b.value;
  if (isSequence(a) && isSequence(b)) return withTypes(a, b, equalItems(a, b));
  if (isMapping(a) && isMapping(b)) return withTypes(a, b, equalEntries(a, b));
  return a.kind === b.kind;
}

/** Collections of different types differ, but the true type of what a resource gave is not in the plan. */
function withTypes(
  a: Sequence | Mapping,
  b: Sequence | Mapping,
  sameContent: boolean | undefined,
): boolean | undefined {
  if (sameContent === false) return false;
  if (a.kind !== b.kind) return mayBeMistyped(a) || mayBeMistyped(b) ? undefined : false;
  return a.element && b.element && plainType(a.element) !== plainType(b.element) ? undefined : sameContent;
}

function mayBeMistyped(value: Sequence | Mapping): boolean {
  return (value.kind === 'tuple' || value.kind === 'object') && deepTrail(value).origins.length > 0;
}

function allEqual<Item>(items: Iterable<Item>, test: (item: Item) => boolean | undefined): boolean | undefined {
  let result: true | undefined = true;
  for (const item of items) {
    const equal = test(item);
    if (equal === false) return false;
    if (equal === undefined) result = undefined;
  }
  return result;
}

function equalItems(a: Sequence, b: Sequence): boolean | undefined {
  if (a.items.length !== b.items.length && !a.mayShrink && !b.mayShrink) return false;
  if (a.shuffled || b.shuffled) return sameKey(a, b) ? true : undefined;
  return allEqual(a.items.entries(), ([index, item]) => equals(item, b.items[index] ?? item));
}

function equalEntries(a: Mapping, b: Mapping): boolean | undefined {
  if (a.entries.size !== b.entries.size) return false;
  return allEqual(a.entries, ([key, item]) => {
    const other = b.entries.get(key);
    return other !== undefined && equals(item, other);
  });
}

function equalsUnknown(a: UnknownValue, b: Value): boolean | undefined {
  if (b.kind === 'null') return a.present || a.parts || a.sketch ? false : undefined;
  if (a.present && isPrimitive(b) && (b.value === '' || b.value === 0)) return false;
  if (a.parts && b.kind !== 'string' && b.kind !== 'unknown') return false;
  const [ours, theirs] = [exactOrigins(a), exactOrigins(b)];
  if (ours.some((origin) => theirs.some((other) => originKey(origin) === originKey(other)))) return true;
  if (ours.some((origin) => theirs.some((other) => nameDifferentObjects(origin, other)))) return false;
  if (b.kind === 'unknown' && sameKey(a, b)) return true;
  const shape = idShapeOf(a);
  if (shape && b.kind === 'string' && !fitsShape(b.value, shape)) return false;
  return endsDiffer(a, b) || hasForeignCharacter(a, b) || hasForeignCharacter(b, a) ? false : undefined;
}

/** Whether a text starts with something that a plain id cannot hold, such as a colon. */
function hasForeignCharacter(text: Value, id: Value): boolean {
  const shape = idShapeOf(id);
  return shape?.rest !== undefined && /[^\w-]/.test(knownEnds(text).start.slice(shape.prefix.length));
}

function sameKey(a: Value, b: Value): boolean {
  const key = identityKey(a);
  return key !== undefined && key === identityKey(b);
}

const onlyExact = changingOrigins((origin) => (origin.whole && origin.certain ? origin : undefined));

export function exactOrigins(value: Value): readonly Origin[] {
  return onlyExact(value.trail).origins;
}

/** Such as `aws_vpc.id`, for an attribute that no two instances of the type share. */
function namespaceOf({ resource, path }: Origin): string | undefined {
  const identifies = resource.mode === 'managed' && path.length === 1 && (path[0] === 'id' || path[0] === 'arn');
  return identifies ? `${resource.type}.${path.join()}` : undefined;
}

function nameDifferentObjects(a: Origin, b: Origin): boolean {
  const namespace = namespaceOf(a);
  return namespace !== undefined && namespace === namespaceOf(b) && a.resource.address !== b.resource.address;
}

/** Whether the values are all ids, or all ARNs, of one resource type, so that different keys mean different values. */
export function areIdsOfOneType(values: readonly Value[]): boolean {
  const namespaces = new Set(values.map((value) => exactOrigins(value).map(namespaceOf).find(Boolean)));
  return namespaces.size === 1 && !namespaces.has(undefined);
}

/** What the value will look like, if it is exactly an id or ARN. */
export function idShapeOf(value: Value): IdShape | undefined {
  return exactOrigins(value)
    .map(({ resource, path }) => shapeOf(resource, path))
    .find(Boolean);
}

/** The text that a string is known to start and end with. */
export function knownEnds(value: Value): { start: string; end: string } {
  if (value.kind === 'string') return { start: value.value, end: value.value };
  const parts = (value.kind === 'unknown' && value.parts) || [];
  const isOpen = (part: Value): boolean => part.kind !== 'string';
  const textOf = (known: readonly Value[]): string => known.map((part) => knownEnds(part).start).join('');
  const firstOpen = parts.findIndex(isOpen);
  return {
    start: textOf(parts.slice(0, Math.max(0, firstOpen))) + (idShapeOf(parts[firstOpen] ?? value)?.prefix ?? ''),
    end: textOf(parts.slice(parts.findLastIndex(isOpen) + 1)),
  };
}

function endsDiffer(a: UnknownValue, b: Value): boolean {
  const [ours, theirs] = [knownEnds(a), knownEnds(b)];
  const open = b.kind === 'unknown';
  const startsAgree = theirs.start.startsWith(ours.start) || (open && ours.start.startsWith(theirs.start));
  return !startsAgree || !(theirs.end.endsWith(ours.end) || (open && ours.end.endsWith(theirs.end)));
}

const keysOfCollections = remembering(keyOfCollection);

/** For hash joins: values with equal keys are equal after the apply. Undefined where that cannot be told. */
export function identityKey(value: Value): string | undefined {
  if (value.kind === 'null') return 'null';
  if (value.kind === 'unknown') return keyOfUnknown(value);
  if (value.kind === 'number' && value.approximate) return undefined;
  if (isPrimitive(value)) return value.kind === 'string' ? quote(value.value) : String(value.value);
  return keysOfCollections(value);
}

function quote(text: string): string {
  return `${text.length}"${text}`;
}

function keyOfCollection(value: Sequence | Mapping): string | undefined {
  const entries = isMapping(value) ? sortedEntries(value) : value.items.map((item) => ['', item] as const);
  const keys: string[] = [];
  for (const [name, item] of entries) {
    const key = identityKey(item);
    if (key === undefined) return undefined;
    keys.push(isMapping(value) ? quote(name) + key : key);
  }
  if (isMapping(value)) return `{${keys.join()}}`;
  if (!value.shuffled) return `[${keys.join()}]`;
  return value.kind === 'set' ? `<${keys.sort().join()}>` : undefined;
}

function keyOfUnknown(value: UnknownValue): string | undefined {
  const built = value.parts && keyOfParts(value.parts);
  if (built !== undefined) return built;
  const origins = exactOrigins(value);
  const origin = origins.find(({ carrier }) => !carrier) ?? origins[0];
  return origin && `@${quote(originKey(origin))}`;
}

function keyOfParts(parts: readonly Value[]): string | undefined {
  if (parts.length === 1) return parts[0] && identityKey(parts[0]);
  let key = '';
  let text = '';
  for (const part of parts) {
    if (part.kind === 'string') {
      text += part.value;
      continue;
    }
    const inner = identityKey(part);
    if (inner === undefined) return undefined;
    key += quote(text) + inner;
    text = '';
  }
  return `(${key}${quote(text)})`;
}
